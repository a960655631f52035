import { matchPath } from '../../site/page-urls.ts';
import { href } from '../../site/paths.ts';
import { tournamentOf } from '../../squash/archive.ts';
import { compareText } from '../../squash/match.ts';
import type { Match } from '../../squash/model.ts';
import type { Article } from '../articles/published.ts';
import { teaserOf, TELLS_RESULTS, WITHHELD_HEADLINE } from '../articles/teaser.ts';
import { matchupOf, stageOf } from '../matches/match-row.ts';
import { newestWritten, openingOf } from '../matches/written.ts';
import { matchPicture, type PictureView } from '../pictures/pictures.ts';
import type { Site } from '../site.ts';
import { isMorning } from '../spoilers/index.ts';

const PIECES = 4;

export interface WritingBrief {
  /** Null while its headline waits behind the switch, since its address repeats that. */
  url: string | null;
  kicker: string;
  headline: string;
  excerpt: string | null;
  picture: PictureView | null;
  at: string;
}

function ofWriteUp(site: Site, match: Match): WritingBrief {
  const { archive } = site;
  return {
    url: href(matchPath(match)),
    kicker: `${tournamentOf(archive, match).name} · ${stageOf(archive, match)}`,
    headline: match.headline || matchupOf(archive, match),
    excerpt: openingOf(match),
    picture: matchPicture(match),
    at: match.writtenAt ?? '',
  };
}

function ofArticle(site: Site, article: Article): WritingBrief {
  const { path, title, kicker, summary, picture, publishedAt, day, tellsResults } = teaserOf(
    site,
    article,
  );
  const waits = tellsResults && isMorning(site);
  return {
    url: waits ? null : href(path),
    kicker: [kicker ?? 'Article', tellsResults ? TELLS_RESULTS : day].join(' · '),
    headline: waits ? WITHHELD_HEADLINE : title,
    excerpt: waits ? null : summary,
    picture: waits ? null : picture,
    at: publishedAt,
  };
}

/** Articles and write-ups together, newest first, without the one that leads the page. */
export function newestWriting(site: Site, lead: Match | Article | undefined): WritingBrief[] {
  const newest = <Piece>(pieces: readonly Piece[]): Piece[] =>
    pieces.filter((piece) => piece !== lead).slice(0, PIECES);
  return [
    ...newest(site.articles).map((article) => ofArticle(site, article)),
    ...newest(newestWritten(site.archive, PIECES + 1)).map((match) => ofWriteUp(site, match)),
  ]
    .sort((a, b) => compareText(b.at, a.at))
    .slice(0, PIECES);
}
