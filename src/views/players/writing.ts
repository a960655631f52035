import { articlePath } from '../../site/page-urls.ts';
import { href } from '../../site/paths.ts';
import { compareText } from '../../squash/match.ts';
import { articlesOnPlayer } from '../articles/on-player.ts';
import { publishedDay } from '../articles/published.ts';
import { tellsFreshResults, TELLS_RESULTS, WITHHELD_HEADLINE } from '../articles/teaser.ts';
import { dateOf, monthOf } from '../matches/result-line.ts';
import { isWritten } from '../matches/written.ts';
import type { Site } from '../site.ts';
import { isMorning } from '../spoilers/index.ts';
import { matchLine, type LinkLine } from './link-line.ts';

type DatedLine = [at: string, line: LinkLine];

function writeUpLines({ archive }: Site, playerId: string): DatedLine[] {
  return archive
    .careerOf(playerId)
    .filter(isWritten)
    .reverse()
    .map((match) => {
      const { url, text, detail } = matchLine(archive, match, playerId, monthOf(match.when.day));
      const line = match.headline
        ? { url, text: match.headline, detail: `${text} · ${detail}` }
        : { url, text, detail };
      return [match.when.day, line];
    });
}

function articleLines(site: Site, playerId: string): DatedLine[] {
  return articlesOnPlayer(site, playerId).map((article) => {
    const tells = tellsFreshResults(site, article);
    const detail = `${tells ? TELLS_RESULTS : 'Article'} · ${dateOf(publishedDay(article))}`;
    // Its address repeats its headline.
    const line =
      tells && isMorning(site)
        ? { url: '#show-results', text: WITHHELD_HEADLINE, detail }
        : { url: href(articlePath(article)), text: article.title, detail };
    return [article.published_at, line];
  });
}

/** Articles about her and the write-ups of her matches, newest first. */
export function writingLines(site: Site, playerId: string): LinkLine[] {
  return [...articleLines(site, playerId), ...writeUpLines(site, playerId)]
    .sort(([a], [b]) => compareText(b, a))
    .map(([, line]) => line);
}
