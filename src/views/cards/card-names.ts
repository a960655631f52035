import type { Match } from '../../squash/model.ts';
import type { Article } from '../articles/published.ts';
import { isWritten } from '../matches/written.ts';
import type { Site } from '../site.ts';
import { isFresh } from '../spoilers/index.ts';
import { previewCardName, SITE_CARD, tournamentCardName } from '../feeds/addresses.ts';

/** A pick alone earns a card only while it is news, or a large archive would draw thousands more. */
export function hasOwnCard(site: Site, match: Match): boolean {
  const hasWords = Boolean(match.prediction || match.headline);
  return (
    isWritten(match) ||
    match.picture !== null ||
    (hasWords && isFresh(site, { id: match.tournamentId }))
  );
}

export function cardOfMatch(site: Site, match: Match): string {
  return hasOwnCard(site, match)
    ? previewCardName(match.id)
    : tournamentCardName(match.tournamentId);
}

export const articleCardName = (id: number): string => `article-${id}`;

/** A card shows no result, and the headline of an article that tells them may be one. */
export function cardOfArticle({ id, tells_results, tourn_id }: Article): string {
  if (!tells_results) return articleCardName(id);
  return tourn_id === null ? SITE_CARD : tournamentCardName(tourn_id);
}
