import { isDeepStrictEqual } from 'node:util';
import type { LeadRecord } from '../../api/records/lead.ts';
import { LoggedTable } from '../db/table.ts';

const SELECT = `SELECT iif(article_id IS NULL, 'match', 'article') AS kind,
    coalesce(article_id, match_id) AS id, until
  FROM chosen_lead LEFT JOIN articles a ON a.id = article_id LEFT JOIN matches m ON m.id = match_id
  WHERE coalesce(a.deleted_at, m.deleted_at) IS NULL`;

/** The one piece that the owner has chosen to lead. In the trash it is passed over, but not forgotten. */
export class ChosenLead extends LoggedTable {
  get(): LeadRecord | undefined {
    return this.#read(SELECT);
  }

  /** Visitors are not told of a draft. */
  published(): LeadRecord | undefined {
    return this.#read(`${SELECT} AND NOT coalesce(a.draft, m.draft)`);
  }

  hasLapsedAt(now: string): boolean {
    return this.db.get('SELECT 1 FROM chosen_lead WHERE until <= ?', now) !== undefined;
  }

  put(lead: LeadRecord): void {
    if (isDeepStrictEqual(lead, this.get())) return;
    const { kind, id, until } = lead;
    const ids = kind === 'article' ? [id, null] : [null, id];
    this.changes.touch('site', 'site');
    this.db.run('DELETE FROM chosen_lead');
    this.db.run('INSERT INTO chosen_lead VALUES (1, ?, ?, ?)', ...ids, until);
  }

  end(): void {
    if (this.db.get('DELETE FROM chosen_lead RETURNING id')) this.changes.touch('site', 'site');
  }

  #read(sql: string): LeadRecord | undefined {
    const row = this.db.get<LeadRecord>(sql);
    return row && { ...row };
  }
}
