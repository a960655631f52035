import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';

const pinSchema = z.object({ id: z.int(), held: z.boolean() });

/**
 * The release that the owner rolled back to. It outlasts the hold until the next release is made,
 * so that a restart just after resuming does not bring back the release that was withdrawn.
 */
export type Pin = z.infer<typeof pinSchema>;

export interface PinFile {
  read(): Pin | undefined;
  write(pin: Pin): void;
  remove(): void;
}

export function pinFileIn(folder: string): PinFile {
  const path = join(folder, 'pin.json');
  return {
    read() {
      try {
        return pinSchema.parse(JSON.parse(readFileSync(path, 'utf8')));
      } catch (cause) {
        if ((cause as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
        throw new Error(`Cannot read ${path}. Remove it to resume publishing.`, { cause });
      }
    },
    write(pin) {
      writeFileSync(`${path}.new`, JSON.stringify(pin), { flush: true });
      renameSync(`${path}.new`, path);
    },
    remove: () => rmSync(path, { force: true }),
  };
}
