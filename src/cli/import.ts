import type { ImportProblem, ImportReport } from '../api/import-report.ts';
import { ownerCall } from './owner-call.ts';
import { readInput } from './read-input.ts';
import type { Settings } from './settings.ts';

export interface ImportFlags {
  tournament?: string;
  round?: string;
  date?: string;
  draw?: string;
  dryRun?: boolean;
}

interface Refusal {
  error: { message: string };
  problems?: ImportProblem[];
}

function queryOf({ tournament, round, date, draw, dryRun }: ImportFlags): URLSearchParams {
  const values = { tourn_id: tournament, round, date, draw, dry_run: dryRun ? '1' : undefined };
  return new URLSearchParams(
    Object.entries(values).filter((entry): entry is [string, string] => entry[1] !== undefined),
  );
}

export async function importFile(
  settings: Settings,
  file: string,
  flags: ImportFlags,
): Promise<void> {
  const body = await readInput(file);
  const response = await ownerCall(settings, `/api/import?${queryOf(flags)}`, {
    method: 'POST',
    body,
  });
  const reply = (await response.json()) as ImportReport | Refusal;

  const lines = (reply.problems ?? []).map(({ line, message }) => `Line ${line}: ${message}`);
  if ('error' in reply) {
    // The refusal itself quotes the first problem.
    const { message } = reply.error;
    throw new Error([message, ...lines.filter((line) => !message.includes(line))].join('\n'));
  }
  for (const line of lines) console.error(line);
  const counts = `${reply.added} added, ${reply.updated} updated, ${reply.unchanged} unchanged.`;
  console.log(flags.dryRun ? `Dry run, so nothing was saved: ${counts}` : counts);
}
