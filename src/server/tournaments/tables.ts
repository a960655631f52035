import { billingOf, type Billing } from '../../api/rules/record-rules.ts';
import type { TournamentRecord } from '../../api/records/tournament.ts';
import { tournamentPath } from '../../site/page-urls.ts';
import type { DrawName } from '../../squash/model.ts';
import { PrivateTable } from '../db/table.ts';
import { AmendedTable } from '../snapshot/amendments.ts';

export type TournamentFields = Omit<TournamentRecord, 'tourn_id' | 'url'>;

type Row = Omit<TournamentRecord, 'tFormat' | 'draws' | 'sudden_death' | 'url' | keyof Billing> & {
  billing: string | null;
  format: TournamentRecord['tFormat'];
  draws: string;
  sudden_death: number;
};

function toRecord({ format, billing, ...row }: Row): TournamentRecord {
  return {
    ...row,
    tFormat: format,
    draws: JSON.parse(row.draws) as TournamentRecord['draws'],
    sudden_death: Boolean(row.sudden_death),
    ...(JSON.parse(billing ?? '{}') as Billing),
    url: tournamentPath({ id: row.tourn_id, name: row.name }),
  };
}

/** What a calendar shows of a tournament, or of each match in it. */
const IN_CALENDARS = ['name', 'city', 'country', 'start_date', 'end_date', 'time_zone'] as const;

export class Tournaments extends AmendedTable {
  all(): TournamentRecord[] {
    return this.db.all<Row>('SELECT * FROM tournaments ORDER BY tourn_id').map(toRecord);
  }

  get(id: number): TournamentRecord | undefined {
    return this.db.remember(`tournament ${id}`, () => {
      const row = this.db.get<Row>('SELECT * FROM tournaments WHERE tourn_id = ?', id);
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
    const { tier, prize_money, venue, holders, ...plain } = fields;
    this.changes.raise();
    const row = this.db.one<Row>(
      `INSERT INTO tournaments (tourn_id, name, city, country, format, start_date, end_date,
         time_zone, draws, sudden_death, picture, source_url, watch_url, billing)
       VALUES (:id, :name, :city, :country, :tFormat, :start_date, :end_date,
         :time_zone, :draws, :sudden_death, :picture, :source_url, :watch_url, :billing)
       ON CONFLICT DO UPDATE SET name = :name, city = :city, country = :country, format = :tFormat,
         start_date = :start_date, end_date = :end_date, time_zone = :time_zone, draws = :draws,
         sudden_death = :sudden_death, picture = :picture, source_url = :source_url,
         watch_url = :watch_url, billing = :billing
       RETURNING *`,
      {
        ...plain,
        id,
        billing: JSON.stringify(billingOf(fields)),
        draws: JSON.stringify(fields.draws),
        sudden_death: Number(fields.sudden_death),
      },
    );
    this.changes.touch('tournament', row.tourn_id);
    if (before && IN_CALENDARS.some((field) => before[field] !== row[field])) {
      this.amendments.note('tournament', row.tourn_id);
    }
    this.changes.queueAdvance(row.tourn_id);
    this.db.forget(`tournament ${row.tourn_id}`);
    // These decide a match's day, and whether its score is possible.
    const bearsOnMatches = ['start_date', 'end_date', 'sudden_death'] as const;
    if (before && bearsOnMatches.some((field) => before[field] !== fields[field])) {
      this.changes.touchMatchesWhere('tourn_id = ?1', row.tourn_id);
    }
    return toRecord(row);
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
