import { matchPath, playerPath, seriesPath, tournamentPath } from '../../site/page-urls.ts';
import { href } from '../../site/paths.ts';
import { playerName, type Archive } from '../../squash/archive.ts';
import { entrantOf, opponentOf, winnerOf } from '../../squash/match.ts';
import { DRAW_NAMES, type DrawName, type Entrant, type Tournament } from '../../squash/model.ts';
import { counted, DRAW_TITLES } from '../../squash/text/wording.ts';
import { levelLabel } from '../../squash/tour/levels.ts';
import { finalOf, seriesAt, seriesSlugs } from '../../squash/tour/series/index.ts';
import { editionOf } from '../../squash/tour/series/names.ts';
import { monthOf, scoreFor } from '../matches/result-line.ts';
import { manyPages } from '../route.ts';
import { pageHead, type PageHead, type Site } from '../site.ts';
import { isFresh, switched, wholeOf, type Switched } from '../spoilers/index.ts';
import { placeOf } from '../tournaments/tournament-card.ts';

interface Finalist {
  name: string;
  url: string;
  country: string | null;
}

interface FinalView {
  draw: string;
  champion: Finalist;
  runnerUp: Finalist;
  score: string;
  url: string;
}

interface EditionView {
  year: string;
  name: string;
  url: string;
  detail: string;
  level: string | null;
  finals: FinalView[];
  /** In place of a final that is missing. */
  note: string | null;
}

interface Leader extends Finalist {
  titles: { year: string; url: string }[];
}

interface Roll {
  /** Newest first. */
  editions: EditionView[];
  /** Those with more than one title, the most first. */
  leaders: Leader[];
}

export interface SeriesView {
  head: PageHead;
  name: string;
  span: string;
  namesDraws: boolean;
  roll: Switched<Roll>;
  hasSwitch: boolean;
}

/** A season is written short, with a dash at which a narrow column can break it: "2019–20". */
const yearLabel = (tournament: Tournament): string =>
  editionOf(tournament).replace(/[-–/]\d*(\d\d)$/, '–$1');

function finalist(archive: Archive, { playerId, country }: Entrant): Finalist {
  return {
    name: playerName(archive, playerId),
    url: href(playerPath(playerId)),
    country: country ?? archive.players.get(playerId)?.country ?? null,
  };
}

function finalView(archive: Archive, id: number, draw: DrawName): FinalView | [] {
  const final = finalOf(archive, id, draw);
  const winnerId = final && winnerOf(final);
  if (!final || !winnerId) return [];
  return {
    draw: DRAW_TITLES[draw],
    champion: finalist(archive, entrantOf(final, winnerId)),
    runnerUp: finalist(archive, opponentOf(final, winnerId)),
    score: scoreFor(final, winnerId),
    url: href(matchPath(final)),
  };
}

/** Those with a match or with rules of their own. No result changes which they are. */
export function drawsIn(site: Site, { id, draws }: Tournament): DrawName[] {
  const { archive } = wholeOf(site);
  return DRAW_NAMES.filter((draw) => draws[draw] || archive.matchesIn(id, draw).length > 0);
}

function missingNote(site: Site, tournament: Tournament, finals: FinalView[]): string | null {
  const [missing, other] = drawsIn(site, tournament).filter(
    (draw) => !finals.some((final) => final.draw === DRAW_TITLES[draw]),
  );
  if (finals.length > 0 && !missing) return null;
  if (isFresh(site, tournament)) return 'No champion to name yet.';
  const which = missing && !other && finals.length > 0 ? `${missing}’s final` : 'final';
  return `The archive has no result for the ${which}.`;
}

function editionView(site: Site, tournament: Tournament): EditionView {
  const finals = DRAW_NAMES.flatMap((draw) => finalView(site.archive, tournament.id, draw));
  return {
    year: yearLabel(tournament),
    name: tournament.name,
    url: href(tournamentPath(tournament)),
    detail: [placeOf(tournament), monthOf(tournament.endDate)].filter(Boolean).join(' · '),
    level: levelLabel(tournament),
    finals,
    note: missingNote(site, tournament, finals),
  };
}

function rollOf(site: Site, tournaments: Tournament[]): Roll {
  const editions = tournaments.map((each) => editionView(site, each));
  const titles = editions.flatMap(({ year, finals }) => finals.map((each) => ({ ...each, year })));
  const leaders = [...Map.groupBy(titles, ({ champion }) => champion.url).values()]
    .filter((won) => won.length > 1)
    .sort((a, b) => b.length - a.length)
    .map((won) => ({
      ...(won.at(-1) as FinalView).champion,
      titles: won.map(({ year, url }) => ({ year, url })),
    }));
  return { editions: editions.toReversed(), leaders };
}

function spanOf(tournaments: Tournament[]): string {
  const [first, ...later] = new Set(tournaments.map(yearLabel));
  const years = later.length > 0 ? `from ${first} to ${later.at(-1)}` : `in ${first}`;
  return `This archive has ${counted(tournaments.length, 'edition')}, ${years}.`;
}

export function seriesView(site: Site, slug: string): SeriesView | null {
  const series = seriesAt(site.archive, slug);
  if (!series) return null;
  const { name, editionIds } = series;
  const tournaments = editionIds.flatMap((id) => site.archive.tournaments.get(id) ?? []);
  const isReached = tournaments.some((each) => isFresh(site, each));
  return {
    head: pageHead(site, {
      title: `${name}: roll of honour`,
      description: `The champions and finals of each edition of the ${name} in this archive.`,
      path: seriesPath(slug),
    }),
    name,
    span: spanOf(tournaments),
    namesDraws: new Set(tournaments.flatMap((each) => drawsIn(site, each))).size > 1,
    roll: switched(site, (seen) => rollOf(seen, tournaments), { isReached }),
    hasSwitch: isReached,
  };
}

export const SERIES = manyPages({
  pattern: '/series/[slug]',
  items: ({ archive }) => seriesSlugs(archive),
  address: seriesPath,
  view: (site, { slug = '' }) => seriesView(site, slug),
  sitemap: 2,
});
