import {
  copyFileSync,
  existsSync,
  linkSync,
  mkdirSync,
  renameSync,
  rmdirSync,
  rmSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { inSlices } from './in-slices.ts';
import type { FileChanges } from './ledger.ts';
import {
  COMPRESSED,
  hashOf,
  listFiles,
  mendObject,
  objectPath,
  sizeOf,
  suffixesOf,
} from './objects.ts';

const EMPTY_HASH = hashOf(new Uint8Array());

function removeEmptyFolders(root: string, path: string): void {
  try {
    for (let folder = dirname(path); folder !== root; folder = dirname(folder)) rmdirSync(folder);
  } catch {
    // The first folder that holds something else stays, with those above it.
  }
}

/** One call where replacing takes three, and as safe: a link appears whole or not at all. */
function linkIfFree(source: string, target: string): boolean {
  try {
    linkSync(source, target);
    return true;
  } catch {
    return false;
  }
}

function linkInPlace(source: string, target: string, spare: string): void {
  rmSync(spare, { force: true });
  try {
    linkSync(source, spare);
  } catch {
    // Some file systems have no hard links.
    copyFileSync(source, spare);
  }
  renameSync(spare, target);
}

/** The live release as a plain folder, for a web server to read. Files are replaced whole. */
export class Mirror {
  readonly folder: string;
  readonly #objects: string;

  constructor(folder: string, objects: string) {
    this.folder = folder;
    this.#objects = objects;
  }

  /** Other files, then new pages, then changed pages, then removals: so no link leads nowhere. */
  async apply(changes: FileChanges, isNew: (file: string) => boolean): Promise<void> {
    const turnOf = ([file, hash]: [string, string | null]): number => {
      if (hash === null) return 3;
      if (!isNew(file)) return 2;
      return file.endsWith('.html') ? 1 : 0;
    };
    const inOrder = Object.entries(changes).sort((a, b) => turnOf(a) - turnOf(b));
    for await (const [file, hash] of inSlices(inOrder)) this.#put(file, hash, isNew(file));
  }

  /** For when it is not known how far the folder lags. */
  async match(files: ReadonlyMap<string, string>): Promise<void> {
    const changes: FileChanges = Object.fromEntries(files);
    const present = new Set(existsSync(this.folder) ? await listFiles(this.folder) : []);
    for (const file of present) {
      const copy = Object.values(COMPRESSED).find((suffix) => file.endsWith(suffix));
      const original = copy ? file.slice(0, -copy.length) : file;
      changes[original] ??= null;
      // A web server would prefer a form that is no longer made, and so show an old page.
      if (copy && !suffixesOf(original).includes(copy)) rmSync(join(this.folder, file));
    }
    await this.apply(changes, (file) => !present.has(file));
  }

  /**
   * Puts back each file that is missing or cut short, and names those that the store has lost too.
   * `files` may change meanwhile: each is dealt with as it is at that moment.
   */
  async mend(files: ReadonlyMap<string, string>): Promise<{ mended: string[]; lost: string[] }> {
    const [mended, lost]: [string[], string[]] = [[], []];
    for await (const file of inSlices([...files.keys()])) {
      const hash = files.get(file);
      if (!hash || this.#looksWhole(file, hash)) continue;
      if (mendObject(this.#objects, file, hash)) {
        this.#put(file, hash);
        mended.push(file);
      } else lost.push(file);
    }
    return { mended, lost };
  }

  #looksWhole(file: string, hash: string): boolean {
    return suffixesOf(file).every((suffix) => {
      const size = sizeOf(join(this.folder, file) + suffix);
      if (size === undefined || size !== sizeOf(objectPath(this.#objects, hash) + suffix))
        return false;
      // A hard link is emptied together with its source.
      return size > 0 || (suffix === '' && hash === EMPTY_HASH);
    });
  }

  #put(file: string, hash: string | null, isNew = false): void {
    const target = join(this.folder, file);
    if (!hash) {
      for (const suffix of suffixesOf(file)) rmSync(target + suffix, { force: true });
      return removeEmptyFolders(this.folder, target);
    }
    mkdirSync(dirname(target), { recursive: true });
    for (const suffix of suffixesOf(file)) {
      const source = objectPath(this.#objects, hash) + suffix;
      if (isNew && linkIfFree(source, target + suffix)) continue;
      linkInPlace(source, target + suffix, `${this.folder}.next`);
    }
  }
}
