import { randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, rm, rmdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Target } from './target.ts';

export function folderTarget(root: string): Target {
  return {
    name: root,

    read: (file) =>
      readFile(join(root, file), 'utf8').catch((error: NodeJS.ErrnoException) => {
        if (error.code !== 'ENOENT') throw error;
        return undefined;
      }),

    async put(file, bytes) {
      const path = join(root, file);
      const unfinished = join(dirname(path), `.${randomUUID()}`);
      await mkdir(dirname(path), { recursive: true });
      try {
        await writeFile(unfinished, bytes);
        await rename(unfinished, path);
      } catch (error) {
        await rm(unfinished, { force: true });
        throw error;
      }
    },

    async remove(file) {
      await rm(join(root, file), { force: true });
      for (let folder = dirname(file); folder !== '/'; folder = dirname(folder)) {
        // A folder that holds anything else stays.
        await rmdir(join(root, folder)).catch(() => undefined);
      }
    },
  };
}
