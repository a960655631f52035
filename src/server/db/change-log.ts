import type { Database } from './database.ts';

/** `isPublic` as a condition on the matches table, less the trash. */
export const IS_PUBLIC = '(NOT draft OR from_draw IS NOT NULL) AND deleted_at IS NULL';

interface Keys {
  site: 'site';
  player: string;
  tournament: number;
  match: number;
  article: number;
  /** As `listKey` gives it. */
  ranking: string;
}
export type ChangeKind = keyof Keys;

/**
 * The revision at which each published record last changed. Visitors read from it,
 * so a match that has never been published is not named here.
 */
export class ChangeLog {
  readonly #db: Database;
  #raisedTo: number | null = null;
  readonly #touchedKinds = new Set<ChangeKind>();
  readonly #drawsToAdvance = new Set<number>();

  constructor(db: Database) {
    this.#db = db;
  }

  revision(): number {
    return this.#db.one<{ revision: number }>('SELECT revision FROM site').revision;
  }

  /** Raises the revision, once for each transaction. */
  raise(): number {
    if (!this.#db.inTransaction) throw new Error('The archive changes only inside a transaction');
    this.#raisedTo ??= this.#db.one<{ revision: number }>(
      'UPDATE site SET revision = revision + 1 RETURNING revision',
    ).revision;
    return this.#raisedTo;
  }

  touch<Kind extends ChangeKind>(kind: Kind, key: Keys[Kind]): void {
    this.#db.run('INSERT OR REPLACE INTO changes VALUES (?, ?, ?)', kind, key, this.raise());
    this.#touchedKinds.add(kind);
  }

  /** Touches the published matches that meet an SQL condition on one value, `?1`. */
  touchMatchesWhere(condition: string, value: string | number): void {
    const sql = `SELECT id FROM matches WHERE ${IS_PUBLIC} AND (${condition})`;
    for (const { id } of this.#db.all<{ id: number }>(sql, value)) this.touch('match', id);
  }

  /** Whether the open transaction has touched a record of this kind. */
  hasTouched(kind: ChangeKind): boolean {
    return this.#touchedKinds.has(kind);
  }

  /** Whether the record has ever been published. */
  hasEverTouched<Kind extends ChangeKind>(kind: Kind, key: Keys[Kind]): boolean {
    const sql = 'SELECT 1 FROM changes WHERE kind = ? AND key = ?';
    return this.#db.get(sql, kind, key) !== undefined;
  }

  /** Notes that the open transaction loads the starter archive. */
  markStarter(): void {
    this.#db.run("INSERT OR REPLACE INTO changes VALUES ('starter', 'starter', ?)", this.raise());
  }

  /** The records that the starter archive brought, and that nothing has changed since. */
  asStarted<Kind extends ChangeKind>(kind: Kind): Set<Keys[Kind]> {
    const sql = `SELECT key FROM changes WHERE kind = ?
      AND revision = (SELECT revision FROM changes WHERE kind = 'starter')`;
    return new Set(this.#db.all<{ key: Keys[Kind] }>(sql, kind).map(({ key }) => key));
  }

  /** Notes that a tournament or one of its matches, published or not, has been written. */
  queueAdvance(tournamentId: number): void {
    this.#drawsToAdvance.add(tournamentId);
  }

  /** The tournaments queued since this was last asked. */
  takeDrawsToAdvance(): number[] {
    const ids = [...this.#drawsToAdvance];
    this.#drawsToAdvance.clear();
    return ids;
  }

  endTransaction(): void {
    this.#drawsToAdvance.clear();
    this.#raisedTo = null;
    this.#touchedKinds.clear();
  }

  since<Kind extends ChangeKind>(kind: Kind, revision: number): Keys[Kind][] {
    const sql = 'SELECT key FROM changes WHERE kind = ? AND revision > ? ORDER BY key';
    return this.#db.all<{ key: Keys[Kind] }>(sql, kind, revision).map(({ key }) => key);
  }
}
