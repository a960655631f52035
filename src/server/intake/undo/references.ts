import { PrivateTable } from '../../db/table.ts';

const MATCHES_WITH = {
  statements: 'SELECT DISTINCT match_id AS key FROM statements',
  hiddenFacts: 'SELECT DISTINCT match_id AS key FROM hidden_facts',
  corrections: 'SELECT DISTINCT match_id AS key FROM corrections',
  earlierWriteUps: 'SELECT DISTINCT match_id AS key FROM earlier_write_ups',
  notes: "SELECT match_id AS key FROM notes WHERE tap IS NOT NULL OR line <> ''",
  citations: 'SELECT DISTINCT value AS key FROM statements, json_each(evidence)',
};
export type MatchReference = keyof typeof MATCHES_WITH;

/** What refers to a record, and would be lost or broken without it. The trash counts. */
export class References extends PrivateTable {
  matchesWith(reference: MatchReference): Set<number> {
    return this.#keys(MATCHES_WITH[reference]);
  }

  holdsMatch(id: number): boolean {
    return Object.values(MATCHES_WITH).some((sql) =>
      this.db.get(`SELECT 1 FROM (${sql}) WHERE key = ?`, id),
    );
  }

  tournamentsInUse(): Set<number> {
    return this.#keys('SELECT DISTINCT tourn_id AS key FROM matches');
  }

  tournamentsWithArticles(): Set<number> {
    return this.#keys('SELECT DISTINCT tourn_id AS key FROM articles');
  }

  followedTournaments(): Set<number> {
    return this.#keys('SELECT DISTINCT tourn_id AS key FROM followed_articles');
  }

  /** By anything but another player. */
  playersInUse(): Set<string> {
    return this.#keys(`
      SELECT id_name_one AS key FROM matches
      UNION SELECT id_name_two FROM matches
      UNION SELECT id_name FROM ranked_players
      UNION SELECT subject FROM statements
      UNION SELECT atom FROM matches, json_tree(pick_log) j
        WHERE pick_log IS NOT NULL AND j.key IN ('winner', 'loser')
      UNION SELECT atom FROM tournaments, json_tree(draws) j 
        WHERE j.path GLOB '*.players' OR j.key = 'id_name'`);
  }

  #keys<Key>(sql: string): Set<Key> {
    return new Set(this.db.all<{ key: Key }>(sql).map(({ key }) => key));
  }
}
