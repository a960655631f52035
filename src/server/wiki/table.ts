import type { WikiResult } from '../../api/records/followed-page.ts';
import type { DrawName } from '../../squash/model.ts';
import { PrivateTable } from '../db/table.ts';

export interface Followed {
  id: number;
  tourn_id: number;
  address: string;
  draw: DrawName | null;
  title: string;
  /** As last read. A text is the reader's note of something that it left out. */
  results: (WikiResult | string)[];
  /** The keys of results. */
  dismissed: string[];
  checked_at: string;
  due_at: string;
  failure: string | null;
}

type Row = Omit<Followed, 'results' | 'dismissed'> & { results: string; dismissed: string };

const PUT = `INSERT OR REPLACE INTO followed_articles VALUES
  (:id, :tourn_id, :address, :draw, :title, :results, :dismissed, :checked_at, :due_at, :failure)`;

export class FollowedPages extends PrivateTable {
  get(id: number): Followed | undefined {
    return this.#select('id = ?', id)[0];
  }

  ofTournament(tournamentId: number): Followed[] {
    return this.#select('tourn_id = ?', tournamentId);
  }

  dueAt(instant: string): Pick<Followed, 'id' | 'tourn_id'>[] {
    return this.db.all('SELECT id, tourn_id FROM followed_articles WHERE due_at <= ?', instant);
  }

  /** Gives its id. */
  put(followed: Omit<Followed, 'id'> & { id: number | null }): number {
    return this.db.run(PUT, {
      ...followed,
      results: JSON.stringify(followed.results),
      dismissed: JSON.stringify(followed.dismissed),
    });
  }

  remove(id: number): void {
    this.db.run('DELETE FROM followed_articles WHERE id = ?', id);
  }

  #select(condition: string, value: number): Followed[] {
    return this.db
      .all<Row>(`SELECT * FROM followed_articles WHERE ${condition} ORDER BY id`, value)
      .map((row) => ({
        ...row,
        results: JSON.parse(row.results) as Followed['results'],
        dismissed: JSON.parse(row.dismissed) as string[],
      }));
  }
}
