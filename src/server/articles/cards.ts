import type { ArticleRecord } from '../../api/records/article.ts';
import { referencesIn } from '../../api/writing/references.ts';

/** Its own, and those that its text refers to. */
export function tournamentsNamedBy({ tourn_id, body }: ArticleRecord): number[] {
  return [...new Set([...(tourn_id ? [tourn_id] : []), ...referencesIn([body]).tournament])];
}
