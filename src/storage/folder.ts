import * as fs from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { OWNER_ONLY, OWNER_ONLY_FOLDER, unless } from './files.ts';
import { flushFolderAside } from './flush.ts';
import { rewordFolderFault } from './folder-fault.ts';
import type { Storage, StorageOptions } from './storage.ts';
import { UNFINISHED, writeWhole, type Body } from './write-whole.ts';

/** An unfinished file that has not grown for so long was left by a killed process. */
const ABANDONED_MS = 60 * 60_000;

async function clearAbandoned(folder: string): Promise<void> {
  const names = (await fs.readdir(folder).catch(unless('ENOENT'))) ?? [];
  for (const path of names.flatMap((name) => (UNFINISHED.test(name) ? join(folder, name) : []))) {
    const stats = await fs.stat(path).catch(unless('ENOENT'));
    if (stats && Date.now() - stats.mtimeMs > ABANDONED_MS) await fs.rm(path, { force: true });
  }
}

export function folderStorage(root: string, options: StorageOptions = {}): Storage {
  const { signal, isPublic = false } = options;
  const asNewFile = { mode: isPublic ? 0o666 : OWNER_ONLY, flush: !isPublic };

  async function makeFolderOf(key: string): Promise<string> {
    const folder = dirname(join(root, key));
    await fs.mkdir(folder, { recursive: true, mode: isPublic ? 0o777 : OWNER_ONLY_FOLDER });
    return folder;
  }

  async function put(key: string, body: Body): Promise<void> {
    const folder = await makeFolderOf(key);
    await writeWhole(join(root, key), body, { ...asNewFile, signal });
    if (!isPublic) await flushFolderAside(folder);
  }

  /** In place, since a rename would replace a rival's file and some disks have no hard links. */
  async function putIfAbsent(key: string, text: string): Promise<void> {
    await makeFolderOf(key);
    const path = join(root, key);
    await using file = await fs.open(path, 'wx', asNewFile.mode).catch(unless('EEXIST'));
    try {
      await file?.writeFile(text);
      await file?.sync();
    } catch (error) {
      await fs.rm(path, { force: true });
      throw error;
    }
  }

  async function putFile(key: string, fromFile: string): Promise<void> {
    await clearAbandoned(dirname(join(root, key)));
    // A stream of its own would stay open after each try that cannot start writing.
    await using source = await fs.open(fromFile);
    await put(key, source.createReadStream());
  }

  async function list(folder: string, start = ''): Promise<string[]> {
    // A disk's own folders, such as lost+found, are closed to the server.
    const passOver = folder ? unless('ENOENT', 'EACCES') : unless('ENOENT');
    const entries = await fs.readdir(join(root, folder), { withFileTypes: true }).catch(passOver);
    const found: string[][] = [];
    for (const entry of entries ?? []) {
      if (!entry.name.startsWith(start) || UNFINISHED.test(entry.name)) continue;
      const key = folder + entry.name;
      found.push(entry.isDirectory() ? await list(`${key}/`) : [key]);
    }
    return found.flat();
  }

  async function remove(key: string): Promise<void> {
    await fs.rm(join(root, key), { force: true });
    for (let folder = dirname(key); folder !== dirname(folder); folder = dirname(folder)) {
      // A folder that holds anything else stays.
      await fs.rmdir(join(root, folder)).catch(() => undefined);
    }
  }

  return {
    name: root,
    read: (key) =>
      fs.readFile(join(root, key), 'utf8').catch(unless('ENOENT')).catch(rewordFolderFault),
    put: (key, body) => put(key, body).catch(rewordFolderFault),
    putIfAbsent: (key, text) => putIfAbsent(key, text).catch(rewordFolderFault),
    putFile: (key, fromFile) => putFile(key, fromFile).catch(rewordFolderFault),
    getFile: (key, toFile) => fs.copyFile(join(root, key), toFile).catch(rewordFolderFault),
    list(prefix = '') {
      const cut = prefix.lastIndexOf('/') + 1;
      return list(prefix.slice(0, cut), prefix.slice(cut)).catch(rewordFolderFault);
    },
    remove: (key) => remove(key).catch(rewordFolderFault),
    parent: () => (dirname(root) === root ? undefined : folderStorage(dirname(root), options)),
  };
}
