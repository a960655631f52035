import { createHash } from 'node:crypto';
import {
  chmod,
  cp,
  mkdir,
  readdir,
  readFile,
  rename,
  rm,
  stat,
  utimes,
  writeFile,
} from 'node:fs/promises';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import pRetry from 'p-retry';
import { listFiles } from '../store/objects.ts';

/** Enough for several sub-paths, and for servers that still run an earlier version of the code. */
export const BUNDLES_KEPT = 6;

const [LOCK, PARTIAL, CHECKSUM] = ['lock', 'partial', 'checksum'];
const SQLITE_BUSY = 5;
const LONGEST_WAIT_MS = 120_000;
const WRITABLE_BY_OTHERS = 0o022;
const READABLE_BY_ALL = 0o755;

const remove = (path: string): Promise<void> => rm(path, { recursive: true, force: true });

async function checksumOf(bundle: string): Promise<string> {
  const digest = createHash('sha256');
  for (const file of (await listFiles(bundle)).sort()) {
    if (file !== `/${CHECKSUM}`) digest.update(file).update(await readFile(join(bundle, file)));
  }
  return digest.digest('hex');
}

/** A folder of bundles by key, which several processes may use at once. */
export class BundleCache {
  readonly #folder: string;
  readonly #codeOwner: number | undefined;

  /** A bundle is code, so a shared cache must be for this user or `codeOwner` alone to write to. */
  constructor(folder: string, codeOwner?: number) {
    this.#folder = folder;
    this.#codeOwner = codeOwner;
  }

  /** The bundle's folder, if it is there and whole. */
  async find(key: string, { mayWrite = true } = {}): Promise<string | undefined> {
    const bundle = join(this.#folder, key);
    try {
      await this.#requirePrivate();
      if ((await readFile(join(bundle, CHECKSUM), 'utf8')) !== (await checksumOf(bundle))) return;
    } catch {
      return undefined;
    }
    // Marks it as in use, unless the cache is read-only.
    if (mayWrite) await utimes(bundle, new Date(), new Date()).catch(() => undefined);
    return bundle;
  }

  /**
   * Waits to be the only writer, and rejects if this process cannot be one. The lock is SQLite's,
   * which the system drops when its process is killed.
   */
  async lock(signal?: AbortSignal): Promise<Disposable> {
    await mkdir(this.#folder, { recursive: true, mode: READABLE_BY_ALL });
    await this.#requirePrivate();
    const database = new DatabaseSync(join(this.#folder, LOCK));
    try {
      await pRetry(() => database.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE'), {
        shouldRetry: ({ error }) => 'errcode' in error && error.errcode === SQLITE_BUSY,
        retries: Infinity,
        maxRetryTime: LONGEST_WAIT_MS,
        minTimeout: 50,
        factor: 1,
        randomize: true,
        signal,
      });
      await remove(join(this.#folder, PARTIAL));
      // Now, to learn that the folder is read-only before any work is done.
      await mkdir(join(this.#folder, PARTIAL), { mode: 0o700 });
      return database;
    } catch (error) {
      database.close();
      throw error;
    }
  }

  /** Copies a bundle in, and drops those that have gone unused for longest. Hold the lock. */
  async add(key: string, built: string): Promise<string> {
    const [partial, bundle] = [join(this.#folder, PARTIAL), join(this.#folder, key)];
    await cp(built, partial, { recursive: true });
    await writeFile(join(partial, CHECKSUM), await checksumOf(partial));
    for (const path of [...(await readdir(partial, { recursive: true })), ''])
      await chmod(join(partial, path), READABLE_BY_ALL);
    await remove(bundle);
    await rename(partial, bundle);

    const names = (await readdir(this.#folder)).filter((name) => name !== LOCK && name !== key);
    const others = await Promise.all(
      names
        .map((name) => join(this.#folder, name))
        .map(async (path) => ({ path, used: (await stat(path)).mtimeMs })),
    );
    for (const { path } of others.sort((a, b) => b.used - a.used).slice(BUNDLES_KEPT - 1))
      await remove(path);
    return bundle;
  }

  async #requirePrivate(): Promise<void> {
    // Windows has no such owners or modes.
    if (this.#codeOwner === undefined || !process.getuid) return;
    const { uid, mode } = await stat(this.#folder);
    if (![process.getuid(), this.#codeOwner].includes(uid) || mode & WRITABLE_BY_OTHERS)
      throw new Error(`Another user can write to ${this.#folder}.`);
  }
}
