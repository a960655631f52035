import { TOURNAMENT_FIELDS } from '../../api/fields/tournament.ts';
import type { TournamentRecord } from '../../api/records/tournament.ts';
import { tournamentPath } from '../../site/page-urls.ts';
import type { DrawName } from '../../squash/model.ts';
import { layoutOf } from '../db/columns.ts';
import { PrivateTable } from '../db/table.ts';
import { AmendedTable } from '../snapshot/amendments.ts';
import { placeZones } from './place-zones.ts';

export type TournamentFields = Omit<TournamentRecord, 'tourn_id' | 'url' | 'place_zones'>;

const LAYOUT = layoutOf<TournamentRecord>(TOURNAMENT_FIELDS);
const PUT = `${LAYOUT.upsert('tournaments', 'tourn_id')} RETURNING *`;

function toRecord(row: object): TournamentRecord {
  const record = LAYOUT.toRecord(row);
  // It is never stored, so it follows the place however that is written.
  const zones = record.time_zone ? [] : placeZones(record);
  if (zones.length > 0) record.place_zones = zones;
  return { ...record, url: tournamentPath({ id: record.tourn_id, name: record.name }) };
}

/** What a calendar shows of a tournament, or of each match in it. */
const IN_CALENDARS = ['name', 'city', 'country', 'start_date', 'end_date', 'time_zone'] as const;

export class Tournaments extends AmendedTable {
  all(): TournamentRecord[] {
    return this.db.all<object>('SELECT * FROM tournaments ORDER BY tourn_id').map(toRecord);
  }

  get(id: number): TournamentRecord | undefined {
    return this.db.remember(`tournament ${id}`, () => {
      const row = this.db.get<object>('SELECT * FROM tournaments WHERE tourn_id = ?', id);
      return row && toRecord(row);
    });
  }

  hasPicture(picture: string): boolean {
    return this.db.get('SELECT 1 FROM tournaments WHERE picture = ?', picture) !== undefined;
  }

  /** No match may be in it, and it may not be pinned. The transaction picks a new current one. */
  remove(id: number): void {
    this.changes.touch('tournament', id);
    this.db.forget(`tournament ${id}`);
    const sql = 'UPDATE site SET current_tourn_id = NULL WHERE current_tourn_id = ? RETURNING id';
    if (this.db.get(sql, id)) this.changes.touch('site', 'site');
    this.db.run('DELETE FROM tournaments WHERE tourn_id = ?', id);
  }

  /** Without an id, takes one that has never been used. */
  put(id: number | null, fields: TournamentFields): TournamentRecord {
    const before = id === null ? undefined : this.get(id);
    this.changes.raise();
    const saved = toRecord(this.db.one<object>(PUT, { ...LAYOUT.toRow(fields), tourn_id: id }));
    this.changes.touch('tournament', saved.tourn_id);
    if (before && IN_CALENDARS.some((field) => before[field] !== saved[field])) {
      this.amendments.note('tournament', saved.tourn_id);
    }
    this.changes.queueAdvance(saved.tourn_id);
    this.db.forget(`tournament ${saved.tourn_id}`);
    // These decide a match's day, and whether its score is possible.
    const bearsOnMatches = ['start_date', 'end_date', 'sudden_death'] as const;
    if (before && bearsOnMatches.some((field) => before[field] !== fields[field])) {
      this.changes.touchMatchesWhere('tourn_id = ?1', saved.tourn_id);
    }
    return saved;
  }
}

/** A draw's name stands for its format. */
export type InferredFact = 'start_date' | 'end_date' | 'tFormat' | DrawName;

function valueOf(tournament: TournamentRecord, fact: InferredFact): string {
  const isDraw = fact === 'men' || fact === 'women';
  return (isDraw ? tournament.draws[fact]?.format : tournament[fact]) ?? '';
}

/** What an import worked out about a tournament, which a later import may therefore revise. */
export class InferredFacts extends PrivateTable {
  /** A value that has been edited since counts as stated. */
  of(tournament: TournamentRecord): Set<InferredFact> {
    const rows = this.db.all<{ fact: InferredFact; value: string }>(
      'SELECT fact, value FROM inferred_facts WHERE tourn_id = ?',
      tournament.tourn_id,
    );
    return new Set(
      rows.filter(({ fact, value }) => valueOf(tournament, fact) === value).map(({ fact }) => fact),
    );
  }

  replace(tournament: TournamentRecord, facts: Iterable<InferredFact>): void {
    const id = tournament.tourn_id;
    this.db.run('DELETE FROM inferred_facts WHERE tourn_id = ?', id);
    for (const fact of facts) {
      this.db.run(
        'INSERT INTO inferred_facts VALUES (?, ?, ?)',
        id,
        fact,
        valueOf(tournament, fact),
      );
    }
  }
}
