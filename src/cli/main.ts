import { ApiError } from '../api/errors.ts';
import { program } from './commands.ts';

try {
  await program.parseAsync();
} catch (error) {
  // Commands take ids and flags, so their refusals name them.
  const forPrograms = error instanceof ApiError ? error.forPrograms : undefined;
  console.error(forPrograms ?? (error instanceof Error ? error.message : error));
  process.exitCode = 1;
}
// Let piped output drain, then leave whatever a failed start still has open.
process.stdout.write('', () => process.stderr.write('', () => process.exit()));
