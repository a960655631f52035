import { comparedPlayerPath, comparePath, playerPath } from '../../site/page-urls.ts';
import { href, PATHS } from '../../site/paths.ts';
import type { Archive } from '../../squash/archive.ts';
import { countryOf, matchTally, titlesOf, type Tally } from '../../squash/players/career.ts';
import { hasPage, playersWithPages } from '../../squash/players/entries.ts';
import { earlierTalliesOf } from '../../squash/players/head-to-head.ts';
import { spanOf } from '../../squash/players/span.ts';
import { countryName } from '../../squash/players/countries.ts';
import { historyBefore, portableRating, ratingHistory } from '../../squash/forecast/index.ts';
import { ratingOn } from '../../squash/forecast/shown-rating.ts';
import { WEIGHTS } from '../../squash/forecast/weights.ts';
import { derive } from '../../squash/reactive/derive.ts';
import type { Biography } from '../../squash/players/biography.ts';
import { isContested, opponentOf, winnerOf } from '../../squash/match.ts';
import { DRAW_NAMES, type DrawName, type Player, type TypedTally } from '../../squash/model.ts';
import { currentStanding, latestDay } from '../../squash/tour/rankings/current.ts';
import { careerHigh, type Standing } from '../../squash/tour/rankings/index.ts';
import { monthOf } from '../matches/result-line.ts';
import { meetingRow, type MeetingRow } from '../preview/meetings.ts';
import { dayAfter, swingIn } from '../../squash/forecast/rating.ts';
import { ratingTable } from '../ratings/rating-table.ts';
import { manyPages, onePage } from '../route.ts';
import { pageHead, type PageHead, type Site } from '../site.ts';
import { hasFreshResult, hasUnknownResult, morningOf, playsInFresh } from '../spoilers/index.ts';
import type { Outlook, Tours } from './outlook.ts';

/** Enough to find a player by. */
export interface ListedPlayer {
  id: string;
  name: string;
  country: string | null;
  aliases?: string[];
  formerIds?: string[];
}

export interface ComparedMeeting extends MeetingRow {
  opponentId: string;
  when: { day: string };
  /** Null for a walkover, which is listed and not counted. */
  won: boolean | null;
  /** Its score waits behind the switch, and so does all of it while it is unknown. */
  isFresh: boolean;
  isUnknown?: true;
}

interface Dated {
  value: number;
  month: string;
}

/** What her matches add up to. A rank may have been typed on one. */
interface Standings extends Tally {
  rating: (Dated & { matches: number }) | null;
  rank: Dated | null;
  highestRank: Dated | null;
  outlook: Outlook;
  titles: number;
  /** What these counts span, in words. */
  span: string;
}

export interface ComparedPlayer extends Standings {
  id: string;
  name: string;
  url: string;
  draw: DrawName;
  country: string | null;
  biography?: Biography;
  /** As she stood this morning, if she is in a fresh tournament. */
  settled?: Standings;
  /** Newest first. A pair's meetings stand once, with the player whose id sorts first. */
  meetings: ComparedMeeting[];
  earlierTallies: TypedTally[];
}

function meetingsOf(site: Site, id: string): ComparedMeeting[] {
  const { archive } = site;
  return archive
    .careerOf(id)
    .filter((match) => winnerOf(match) !== null && id < opponentOf(match, id).playerId)
    .map((match) => ({
      ...meetingRow(archive, match),
      opponentId: opponentOf(match, id).playerId,
      when: { day: match.when.day },
      won: isContested(match) ? winnerOf(match) === id : null,
      isFresh: hasFreshResult(site, match),
      ...(hasUnknownResult(site, match) && { isUnknown: true as const }),
    }))
    .reverse();
}

const dated = (standing: Standing | null): Dated | null =>
  standing && { value: standing.rank, month: monthOf(standing.date) };

const ranksOf = derive((archive: Archive, id: string) => ({
  rank: dated(currentStanding(archive, id)),
  highestRank: dated(careerHigh(archive, id)),
}));

const outlookOf = derive((archive: Archive, id: string, draw: DrawName): Outlook => {
  const last = ratingHistory(archive, id).at(-1);
  if (last) {
    const { strength, variance, matches, day } = last;
    return { strength, variance: variance + swingIn(draw, WEIGHTS), matches, day };
  }
  const guess = portableRating(archive, id, dayAfter(latestDay(archive, draw)))!;
  // Every result stirs what is expected of a newcomer, which is only a guess.
  return { ...guess, strength: Number(guess.strength.toFixed(3)) };
});

export function toursOf(archive: Archive): Tours {
  const tours: Tours = {};
  for (const draw of DRAW_NAMES) {
    const last = historyBefore(archive, draw).lastBefore(Infinity);
    if (last) tours[draw] = last.day;
  }
  return tours;
}

function standingsOf(archive: Archive, player: Player): Standings {
  const { id, draw } = player;
  const matches = archive.careerOf(id).filter(winnerOf);
  const rating = ratingOn(archive, id);
  return {
    rating: rating && {
      value: rating.points,
      month: monthOf(rating.asOf),
      matches: rating.matches,
    },
    ...ranksOf(archive, id),
    outlook: outlookOf(archive, id, draw),
    ...matchTally(matches, id),
    titles: titlesOf(matches, id).length,
    span: spanOf(matches),
  };
}

export function comparedPlayer(site: Site, id: string): ComparedPlayer | null {
  const { archive } = site;
  const player = archive.players.get(id);
  if (!player || !hasPage(archive, id)) return null;
  const { name, draw, biography } = player;
  const country = countryOf(archive, player);
  return {
    id,
    name,
    url: href(playerPath(id)),
    draw,
    country: country && countryName(country),
    ...(biography && { biography }),
    ...standingsOf(archive, player),
    ...(playsInFresh(site, id) && {
      settled: standingsOf(morningOf(site).archive, player),
    }),
    meetings: meetingsOf(site, id),
    // A player known only from a draft must not show anywhere.
    earlierTallies: earlierTalliesOf(archive, id).filter((each) =>
      hasPage(archive, each.opponentId),
    ),
  };
}

export const COMPARED_PLAYER = manyPages({
  pattern: `${PATHS.compare}/players/[id].json`,
  items: ({ archive }) => playersWithPages(archive).map(({ id }) => id),
  address: comparedPlayerPath,
  view: (site, { id = '' }) => comparedPlayer(site, id),
});

/** Hers alone, so that a result, which changes a career but not its length, redoes no list. */
const listingOf = derive((archive: Archive, id: string) => {
  const player = archive.players.get(id) as Player;
  const { name, aliases, formerIds = [] } = player;
  const listed: ListedPlayer = {
    id,
    name,
    country: countryOf(archive, player),
    ...(aliases.length > 0 && { aliases }),
    ...(formerIds.length > 0 && { formerIds }),
  };
  return { listed, matches: archive.careerOf(id).length };
});

/** Most matches first, which is the order in which names are offered. */
export function listedPlayers(site: Site): ListedPlayer[] {
  return playersWithPages(site.archive)
    .map(({ id }) => listingOf(morningOf(site).archive, id))
    .sort((a, b) => b.matches - a.matches)
    .map(({ listed }) => listed);
}

export const COMPARE_LIST = onePage(`${PATHS.compare}/players.json`, listedPlayers);

export interface CompareView {
  head: PageHead;
  pairs: { url: string; text: string }[];
  tours: Tours;
}

function compareView(site: Site): CompareView {
  return {
    head: pageHead(site, {
      title: 'Compare players',
      description: 'Any two squash players side by side, with their meetings and a forecast.',
      path: PATHS.compare,
    }),
    tours: toursOf(site.archive),
    pairs: DRAW_NAMES.flatMap((draw) => {
      const [top, ...rest] = ratingTable(morningOf(site).archive, draw)?.rows.slice(0, 3) ?? [];
      return rest.map(({ player }) => ({
        url: href(comparePath(top!.player.id, player.id)),
        text: `${top!.player.name} v ${player.name}`,
      }));
    }),
  };
}

export const COMPARE = onePage(PATHS.compare, compareView, { sitemap: 1 });
