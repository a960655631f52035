import { PrivateTable } from '../db/table.ts';

const HOLDS = `
  SELECT 1 FROM statements WHERE match_id = ?1
  UNION ALL SELECT 1 FROM hidden_facts WHERE match_id = ?1
  UNION ALL SELECT 1 FROM corrections WHERE match_id = ?1
  UNION ALL SELECT 1 FROM earlier_write_ups WHERE match_id = ?1
  UNION ALL SELECT 1 FROM notes WHERE match_id = ?1 AND (tap IS NOT NULL OR line <> '')
  UNION ALL SELECT 1 FROM statements, json_each(evidence) WHERE value = ?1`;

/** What refers to a match, and would be lost or broken without it. The trash counts. */
export class References extends PrivateTable {
  holdsMatch(id: number): boolean {
    return this.db.get(HOLDS, id) !== undefined;
  }
}
