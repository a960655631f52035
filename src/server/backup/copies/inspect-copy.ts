import { globSync, rmSync } from 'node:fs';
import { mkdtempDisposable } from 'node:fs/promises';
import { join } from 'node:path';
import type { Storage } from '../../../storage/storage.ts';
import type { KeptBackup } from '../backup-folder.ts';
import { checksumOfFile } from '../checksum.ts';
import { manifestOf, type Manifest } from '../manifest.ts';

const SCRATCH = 'copy.fetching-';

/** In the data folder, as the system's temporary one may be held in memory. */
export const scratchPrefixIn = (dataDir: string): string => join(dataDir, SCRATCH);

/** Clears what a process that was killed left half fetched. */
export function clearScratch(dataDir: string): void {
  for (const name of globSync(`${SCRATCH}*`, { cwd: dataDir })) {
    rmSync(join(dataDir, name), { recursive: true, force: true });
  }
}

interface Inspected {
  checksum: string;
  manifest: Manifest | undefined;
}

/** Finds out what a copy is when no catalogue says. Each is fetched once. */
export class Inspector {
  readonly #storage: Storage;
  readonly #dataDir: string;
  readonly #known = new Map<string, Inspected>();

  constructor(storage: Storage, dataDir: string) {
    this.#storage = storage;
    this.#dataDir = dataDir;
  }

  async manifestOf(name: string): Promise<Manifest | undefined> {
    return (await this.#inspect(name)).manifest;
  }

  /** Whether the copy of that name is this very file. */
  async isCopyOf({ name, file }: KeptBackup): Promise<boolean> {
    return (await this.#inspect(name)).checksum === (await checksumOfFile(file));
  }

  async #inspect(name: string): Promise<Inspected> {
    const known = this.#known.get(name);
    if (known) return known;
    await using scratch = await mkdtempDisposable(scratchPrefixIn(this.#dataDir));
    const file = join(scratch.path, name);
    await this.#storage.getFile(name, file);
    const inspected = { checksum: await checksumOfFile(file), manifest: manifestOf(file) };
    this.#known.set(name, inspected);
    return inspected;
  }
}
