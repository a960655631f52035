import type { MatchRecord, TrashedMatch } from '../../api/records/match.ts';
import type { PictureRecord } from '../../api/records/picture.ts';
import { isPublic } from '../../api/rules/record-rules.ts';
import { addDays } from '../../squash/time/venue-day.ts';
import type { Clock } from '../clock.ts';
import { IS_PUBLIC, type ChangeLog } from '../db/change-log.ts';
import type { Database } from '../db/database.ts';
import { AmendedTable, type AmendmentLog } from '../snapshot/amendments.ts';
import {
  MATCH_COLUMNS,
  toColumns,
  toMatchRecord,
  type Columns,
  type MatchFields,
  type JoinedColumns,
} from './columns.ts';

/** What makes a match the same match. The players may come in either order. */
export type MatchKey = Pick<
  MatchRecord,
  'tourn_id' | 'draw' | 'rndName' | 'id_name_one' | 'id_name_two'
>;

const SELECT_ANY = `
  SELECT m.*, one.name AS name_one, two.name AS name_two, t.end_date
  FROM matches m
  JOIN players one ON one.id_name = m.id_name_one
  JOIN players two ON two.id_name = m.id_name_two
  JOIN tournaments t ON t.tourn_id = m.tourn_id`;
const SELECT = `${SELECT_ANY} WHERE m.deleted_at IS NULL`;

const PLACES = MATCH_COLUMNS.map((column) => `:${column}`).join();
const INSERT = `INSERT INTO matches (id, deleted_at, result_entered_at, ${MATCH_COLUMNS.join()}) VALUES (?,?,?${',?'.repeat(MATCH_COLUMNS.length)})`;
/** Correcting a result keeps the moment of its entry, and clearing it forgets that. */
const ENTERED_AT =
  'CASE WHEN :result IS NULL THEN NULL WHEN result IS NULL THEN :now ELSE result_entered_at END';
const UPDATE = `UPDATE matches SET (${MATCH_COLUMNS.join()}) = (${PLACES}), result_entered_at = ${ENTERED_AT},
  version = version + 1 WHERE id = :id`;

const FIND = `SELECT id FROM matches WHERE deleted_at IS NULL AND tourn_id = ? AND draw = ? AND round = ?
  AND min(id_name_one, id_name_two) = ? AND max(id_name_one, id_name_two) = ?`;

/** What a match's record takes from its players and its tournament. */
export type Joined = Pick<JoinedColumns, 'name_one' | 'name_two' | 'end_date'>;

/** Where a player was in one match, and for which country. */
export interface Appearance {
  tourn_id: number;
  tournament: string;
  city: string | null;
  opponent: string;
  country: string | null;
  /** The match's day, or else its tournament's last. */
  date: string;
  /** Null where it is unknown, or nobody was on court. */
  day: string | null;
}

const APPEARANCES = `SELECT tourn_id, t.name AS tournament, t.city, coalesce(day, t.end_date) AS date,
    iif(id_name_one = ?1, id_name_two, id_name_one) AS opponent,
    iif(id_name_one = ?1, country_one, country_two) AS country,
    iif(schedule = 'scheduled' AND result ->> 'status' IS NOT 'walkover', day, NULL) AS day
  FROM matches m JOIN tournaments t USING (tourn_id)
  WHERE (id_name_one = ?1 OR id_name_two = ?1) AND m.deleted_at IS NULL`;

/** What a calendar shows of a match. */
const IN_CALENDARS = [
  'day',
  'time',
  'schedule',
  'court',
  'round',
  'id_name_one',
  'id_name_two',
] as const;

/** Longer than a result stays fresh, in any time zone. */
const RECENT_DAYS = 7;

const CITES_MATCH = `id IN (SELECT match_id FROM statements, json_each(evidence) WHERE value = ?1)`;

/** Reads include drafts unless they say otherwise, and never the trash. */
export class Matches extends AmendedTable {
  readonly #clock: Clock;

  constructor(db: Database, changes: ChangeLog, amendments: AmendmentLog, clock: Clock) {
    super(db, changes, amendments);
    this.#clock = clock;
  }

  get(id: number): MatchRecord | undefined {
    return this.#select('m.id = ?', id)[0];
  }

  find({ tourn_id, draw, rndName, id_name_one, id_name_two }: MatchKey): MatchRecord | undefined {
    // Slugs are ASCII, so this is SQLite's order too.
    const pair = [id_name_one, id_name_two].sort();
    const row = this.db.get<{ id: number }>(FIND, tourn_id, draw, rndName, ...pair);
    return row && this.get(row.id);
  }

  resultEnteredAt(id: number): string | null {
    const sql = 'SELECT result_entered_at AS at FROM matches WHERE id = ?';
    return this.db.get<{ at: string | null }>(sql, id)?.at ?? null;
  }

  /** A match in the trash still holds its id. */
  isFreeId(id: number): boolean {
    return !this.db.get('SELECT 1 FROM matches WHERE id = ?', id);
  }

  ofTournament(tournamentId: number): MatchRecord[] {
    return this.#select('m.tourn_id = ? ORDER BY m.id', tournamentId);
  }

  /** For a caller that holds the others already: reading a match is most of the cost. */
  ofTournamentExcept(tournamentId: number, ids: number[]): MatchRecord[] {
    const condition = 'm.tourn_id = ? AND m.id NOT IN (SELECT value FROM json_each(?))';
    return this.#select(`${condition} ORDER BY m.id`, tournamentId, JSON.stringify(ids));
  }

  appearancesOf(idName: string): Appearance[] {
    return this.db.all<Appearance>(APPEARANCES, idName);
  }

  ofPlayer(idName: string): MatchRecord[] {
    return this.#select('(id_name_one = ?1 OR id_name_two = ?1) ORDER BY m.id', idName);
  }

  /** Newest first. */
  inTrash(): TrashedMatch[] {
    const sql = `${SELECT_ANY} WHERE deleted_at IS NOT NULL ORDER BY deleted_at DESC, m.id DESC`;
    return this.db
      .all<JoinedColumns & { deleted_at: string }>(sql)
      .map((row) => ({ ...toMatchRecord(row), deleted_at: row.deleted_at }));
  }

  /** The private drafts and the trash, where a pick may once have been published. */
  unseenWithPicks(): MatchRecord[] {
    const sql = `${SELECT_ANY} WHERE (draft OR deleted_at IS NOT NULL) AND pick_log IS NOT NULL
      AND NOT (${IS_PUBLIC})`;
    return this.db.all<JoinedColumns>(sql).map(toMatchRecord);
  }

  /** Published, with no result, and with a pick now or once. */
  unplayedWithPicks(): MatchRecord[] {
    return this.#select('result IS NULL AND pick_log IS NOT NULL AND NOT draft');
  }

  /** Newest first. */
  trashedFromDraw(tournamentId: number): MatchRecord[] {
    const sql = `${SELECT_ANY} WHERE deleted_at IS NOT NULL AND from_draw AND m.tourn_id = ? ORDER BY deleted_at DESC, m.id DESC`;
    return this.db.all<JoinedColumns>(sql, tournamentId).map(toMatchRecord);
  }

  all(): MatchRecord[] {
    return this.#select('TRUE ORDER BY m.id');
  }

  /** With their drafted words, which `matchForVisitors` takes out. */
  published(): MatchRecord[] {
    return this.#select(`${IS_PUBLIC} ORDER BY m.id`);
  }

  dueAt(instant: string): MatchRecord[] {
    return this.#select('draft AND publish_at <= ?', instant);
  }

  publishedTextHolds(words: string): boolean {
    const sql =
      'SELECT 1 FROM matches WHERE instr(summary, ?) AND NOT draft AND deleted_at IS NULL';
    return this.db.get(sql, words) !== undefined;
  }

  hasPublishedPicture(picture: string): boolean {
    const sql = `SELECT 1 FROM matches WHERE lead_picture IS NOT NULL
      AND lead_picture ->> 'picture' = ? AND NOT draft AND deleted_at IS NULL`;
    return this.db.get(sql, picture) !== undefined;
  }

  isPublished(id: number): boolean {
    const sql = `SELECT 1 FROM matches WHERE id = ? AND ${IS_PUBLIC}`;
    return this.db.get(sql, id) !== undefined;
  }

  /** Those of these ids that are a match's, in one query however many they are. */
  idsAmong(ids: number[], which: 'stored' | 'published'): Set<number> {
    if (ids.length === 0) return new Set();
    const sql = `SELECT id FROM matches WHERE id IN (SELECT value FROM json_each(?))
      AND ${which === 'published' ? IS_PUBLIC : 'deleted_at IS NULL'}`;
    return new Set(this.db.all<{ id: number }>(sql, JSON.stringify(ids)).map(({ id }) => id));
  }

  /** The highest id that has ever been used. */
  lastId(): number {
    const sql = "SELECT seq FROM sqlite_sequence WHERE name = 'matches'";
    return this.db.get<{ seq: number }>(sql)?.seq ?? 0;
  }

  /** Without an id, takes one that has never been used. With `deletedAt`, it goes into the trash. */
  insert(
    fields: MatchFields,
    joined: Joined,
    chosenId: number | null = null,
    deletedAt: string | null = null,
  ): MatchRecord {
    this.changes.raise();
    this.changes.queueAdvance(fields.tourn_id);
    const columns = toColumns(fields);
    const id = this.db.run(
      INSERT,
      chosenId,
      deletedAt,
      fields.result ? this.#enteredNow(joined) : null,
      ...MATCH_COLUMNS.map((column) => columns[column]),
    );
    if (isPublic(fields) && !deletedAt) this.changes.touch('match', id);
    // Reading the whole row back would double the time that an import takes.
    return toMatchRecord(Object.assign(columns, joined, { id, version: 1 }));
  }

  update(id: number, fields: MatchFields): MatchRecord {
    this.updateColumns(id, toColumns(fields));
    return this.#saved(id);
  }

  /** The match must not be in the trash. */
  updateColumns(id: number, columns: Columns): void {
    const state = { draft: Boolean(columns.draft), from_draw: Boolean(columns.from_draw) };
    if (isPublic(state)) this.#noteAmendments(id, columns);
    this.#logChange(id, { willBePublished: isPublic(state) });
    this.changes.queueAdvance(columns.tourn_id);
    this.db.run(UPDATE, { ...columns, id, now: this.#clock().toISOString() });
  }

  /** This is no edit of the owner's, so the match keeps its version. */
  setFromDraw({ id, draft }: MatchRecord, isFromDraw: boolean): void {
    this.#logChange(id, { willBePublished: isFromDraw || !draft });
    this.db.run('UPDATE matches SET from_draw = ? WHERE id = ?', isFromDraw ? 1 : null, id);
  }

  /** No save carries the picture, so the version stays, and an open editor meets no clash. */
  setLeadPicture(match: MatchRecord, picture: PictureRecord | null): void {
    const { id } = match;
    this.#logChange(id, { willBePublished: isPublic(match) });
    this.db.run(
      'UPDATE matches SET lead_picture = ? WHERE id = ?',
      picture && JSON.stringify(picture),
      id,
    );
  }

  /** For a match that has just been saved from an export, where it had this version. */
  setVersion(id: number, version: number): void {
    this.db.run('UPDATE matches SET version = ? WHERE id = ?', version, id);
  }

  /** To make room for another match. Like `setFromDraw`, it keeps the version. */
  moveToRound(id: number, round: string): void {
    this.#logChange(id, { willBePublished: this.isPublished(id) });
    this.db.run('UPDATE matches SET round = ? WHERE id = ?', round, id);
  }

  /** For good, with all that hangs on it. No statement may cite it. */
  remove(id: number): void {
    this.#queueAdvanceOf(id);
    this.changes.raise();
    if (this.isPublished(id)) {
      this.changes.touch('match', id);
      this.#noteDayOf(id);
    }
    this.db.run('DELETE FROM matches WHERE id = ?', id);
  }

  moveToTrash(id: number, at: string): void {
    this.#logChange(id, { willBePublished: false });
    this.db.run('UPDATE matches SET deleted_at = ? WHERE id = ?', at, id);
  }

  updateInTrash(id: number, fields: MatchFields): void {
    this.db.run(UPDATE, { ...toColumns(fields), id, now: this.#clock().toISOString() });
  }

  restore(match: MatchRecord): MatchRecord {
    const { id } = match;
    this.#logChange(id, { willBePublished: isPublic(match) });
    this.db.run('UPDATE matches SET deleted_at = NULL WHERE id = ?', id);
    return this.#saved(id);
  }

  /** Null for a tournament long over: those are most of an import, and hide nothing. */
  #enteredNow({ end_date }: Joined): string | null {
    const now = this.#clock().toISOString();
    return end_date >= addDays(now.slice(0, 10), -RECENT_DAYS) ? now : null;
  }

  #logChange(id: number, { willBePublished }: { willBePublished: boolean }): void {
    const wasPublished = this.isPublished(id);
    this.#queueAdvanceOf(id);
    this.changes.raise();
    if (wasPublished || willBePublished) this.changes.touch('match', id);
    if (wasPublished && !willBePublished) this.#noteDayOf(id);
    // A statement shows only its published evidence, so those that cite this match change too.
    if (wasPublished !== willBePublished) this.changes.touchMatchesWhere(CITES_MATCH, id);
  }

  #noteAmendments(id: number, next: Columns): void {
    const stored = this.db.one<Columns>('SELECT * FROM matches WHERE id = ?', id);
    const differs = (column: keyof Columns): boolean => stored[column] !== next[column];
    // What changed while it was a draft is not known, so going out again counts as a change.
    const wasHidden = Boolean(stored.draft && !stored.from_draw);
    const isBack = Boolean(stored.draft && !next.draft);
    const isMoved = wasHidden
      ? this.changes.hasEverTouched('match', id)
      : IN_CALENDARS.some(differs);
    if (isMoved) this.amendments.note('match', id);
    if (isMoved || (next.draft && !stored.draft)) this.#noteDayOf(id);
    const isReworded = (['summary', 'headline', 'standfirst'] as const).some(differs);
    if (stored.written_at && !next.draft && (isBack || isReworded)) {
      this.amendments.note('write-up', id);
    }
  }

  #noteDayOf(id: number): void {
    const { day } = this.db.one<{ day: string | null }>('SELECT day FROM matches WHERE id = ?', id);
    if (day) this.amendments.noteDay(day);
  }

  #queueAdvanceOf(id: number): void {
    const row = this.db.get<{ tourn_id: number }>('SELECT tourn_id FROM matches WHERE id = ?', id);
    if (row) this.changes.queueAdvance(row.tourn_id);
  }

  #saved(id: number): MatchRecord {
    return toMatchRecord(this.db.one<JoinedColumns>(`${SELECT} AND m.id = ?`, id));
  }

  #select(condition: string, ...values: (string | number)[]): MatchRecord[] {
    return this.db.all<JoinedColumns>(`${SELECT} AND ${condition}`, ...values).map(toMatchRecord);
  }
}
