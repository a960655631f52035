import { DatabaseSync } from 'node:sqlite';
import { BUSY_TIMEOUT_MS } from '../store/ledger.ts';

export const PROGRESS_FILE = 'deploy-progress.db';

const SCHEMA = `
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
CREATE TABLE IF NOT EXISTS done (
  run TEXT, file TEXT, hash TEXT, PRIMARY KEY (run, file)
) STRICT, WITHOUT ROWID;
`;

/**
 * What the target has confirmed of each unfinished deploy. It is kept on this machine,
 * as a target that has stopped answering cannot be told how far the deploy got.
 */
export class DeployProgress {
  readonly #db: DatabaseSync;

  constructor(file: string) {
    this.#db = new DatabaseSync(file, { timeout: BUSY_TIMEOUT_MS });
    try {
      this.#db.exec(SCHEMA);
    } catch (cause) {
      this.#db.close();
      const why = (cause as Error).message;
      throw new Error(`Cannot open ${file} (${why}). It is safe to delete.`, { cause });
    }
  }

  of(run: string): Map<string, string> {
    const rows = this.#db.prepare('SELECT file, hash FROM done WHERE run = ?').all(run);
    return new Map(rows.map(({ file, hash }) => [file as string, hash as string]));
  }

  /** The file is in doubt until the work ends, since a write whose reply is lost may have landed. */
  async track(run: string, file: string, hash: string, work: () => Promise<void>): Promise<void> {
    this.#db.prepare('DELETE FROM done WHERE run = ? AND file = ?').run(run, file);
    await work();
    this.#db.prepare('INSERT INTO done VALUES (?, ?, ?)').run(run, file, hash);
  }

  forget(run: string): void {
    this.#db.prepare('DELETE FROM done WHERE run = ?').run(run);
  }

  [Symbol.dispose](): void {
    this.#db.close();
  }
}
