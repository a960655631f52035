import { comparedPlayerPath, comparePath, playerPath } from '../../site/page-urls.ts';
import { href, PATHS } from '../../site/paths.ts';
import type { Archive } from '../../squash/archive.ts';
import { countryOf, matchTally, titlesOf, type Tally } from '../../squash/players/career.ts';
import { hasPage, playersWithPages } from '../../squash/players/entries.ts';
import { countryName } from '../../squash/players/countries.ts';
import { portableRating, ratingOn } from '../../squash/forecast/index.ts';
import type { Biography } from '../../squash/players/biography.ts';
import { isContested, opponentOf, winnerOf } from '../../squash/match.ts';
import { DRAW_NAMES, type DrawName, type Match, type Player } from '../../squash/model.ts';
import { careerHigh, standingOn, type Standing } from '../../squash/tour/rankings/index.ts';
import { monthOf } from '../matches/result-line.ts';
import { meetingRow, type MeetingRow } from '../preview/meetings.ts';
import { dayAfter } from '../../squash/forecast/rating.ts';
import { latestDay, ratingTable } from '../ratings/rating-table.ts';
import { manyPages, onePage } from '../route.ts';
import { pageHead, type PageHead, type Site } from '../site.ts';
import { freshRatingsFrom, hasFreshResult, switchedResults } from '../spoilers.ts';
import { OUTLOOK_DAYS, type Outlook } from './outlook.ts';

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
  /** Null for a walkover, which is listed and not counted. */
  won: boolean | null;
  isFresh: boolean;
}

interface Dated {
  value: number;
  month: string;
}

/** What her results add up to. */
interface Standings extends Tally {
  rating: (Dated & { plusMinus: number; matches: number }) | null;
  outlook: Outlook;
  titles: number;
}

export interface ComparedPlayer extends Standings {
  id: string;
  name: string;
  url: string;
  draw: DrawName;
  country: string | null;
  biography?: Biography;
  rank: Dated | null;
  highestRank: Dated | null;
  /** As she stood before her fresh results, if she has any. */
  settled?: Standings;
  /** Newest first. A pair's meetings stand once, with the player whose id sorts first. */
  meetings: ComparedMeeting[];
  earlierTallies: Player['earlierTallies'];
}

function meetingsOf(site: Site, id: string): ComparedMeeting[] {
  const { archive } = site;
  return archive
    .careerOf(id)
    .filter((match) => winnerOf(match) !== null && id < opponentOf(match, id).playerId)
    .map((match) => ({
      ...meetingRow(archive, match),
      opponentId: opponentOf(match, id).playerId,
      won: isContested(match) ? winnerOf(match) === id : null,
      isFresh: hasFreshResult(site, match),
    }))
    .reverse();
}

const dated = (standing: Standing | null): Dated | null =>
  standing && { value: standing.rank, month: monthOf(standing.date) };

/** With a day, as it began: no later rating can be had without the results since. */
function standingsOf(archive: Archive, player: Player, matches: Match[], day?: string): Standings {
  const { id, draw } = player;
  const rating = ratingOn(archive, id, day);
  const from = day ?? latestDay(archive, draw);
  return {
    rating: rating && {
      value: rating.points,
      month: monthOf(rating.asOf),
      plusMinus: rating.plusMinus,
      matches: rating.matches,
    },
    outlook: (day ? OUTLOOK_DAYS.slice(0, 2) : OUTLOOK_DAYS)
      .map((days) => dayAfter(from, days))
      .map((later) => ({ day: later, ...portableRating(archive, id, day ?? later)! })),
    ...matchTally(matches, id),
    titles: titlesOf(matches, id).length,
  };
}

export function comparedPlayer(site: Site, id: string): ComparedPlayer | null {
  const { archive } = site;
  const player = archive.players.get(id);
  if (!player || !hasPage(archive, id)) return null;
  const { name, draw, biography, earlierTallies } = player;
  const day = latestDay(archive, draw);
  const country = countryOf(archive, player);
  const { shown, hidden } = switchedResults(site, archive.careerOf(id));
  return {
    id,
    name,
    url: href(playerPath(id)),
    draw,
    country: country && countryName(country),
    ...(biography && { biography }),
    rank: dated(standingOn(archive, id, day)),
    highestRank: dated(careerHigh(archive, id)),
    ...standingsOf(archive, player, shown),
    ...(hidden.length < shown.length && {
      settled: standingsOf(archive, player, hidden, freshRatingsFrom(site)),
    }),
    meetings: meetingsOf(site, id),
    // A player known only from a draft must not show anywhere.
    earlierTallies: earlierTallies.filter((each) => hasPage(archive, each.opponentId)),
  };
}

export const COMPARED_PLAYER = manyPages({
  pattern: `${PATHS.compare}/players/[id].json`,
  items: ({ archive }) => playersWithPages(archive).map(({ id }) => id),
  address: comparedPlayerPath,
  view: (site, { id = '' }) => comparedPlayer(site, id),
});

/** Most matches first, which is the order in which names are offered. */
export function listedPlayers({ archive }: Site): ListedPlayer[] {
  return playersWithPages(archive)
    .sort((a, b) => archive.careerOf(b.id).length - archive.careerOf(a.id).length)
    .map((player) => {
      const { id, name, aliases, formerIds = [] } = player;
      return {
        id,
        name,
        country: countryOf(archive, player),
        ...(aliases.length > 0 && { aliases }),
        ...(formerIds.length > 0 && { formerIds }),
      };
    });
}

export const COMPARE_LIST = onePage(`${PATHS.compare}/players.json`, listedPlayers);

export interface CompareView {
  head: PageHead;
  pairs: { url: string; text: string }[];
}

function compareView(site: Site): CompareView {
  return {
    head: pageHead(site, {
      title: 'Compare players',
      description: 'Any two squash players side by side, with their meetings and a forecast.',
      path: PATHS.compare,
    }),
    pairs: DRAW_NAMES.flatMap((draw) => {
      const [top, ...rest] =
        ratingTable(site.archive, draw, freshRatingsFrom(site))?.rows.slice(0, 3) ?? [];
      return rest.map(({ player }) => ({
        url: href(comparePath(top!.player.id, player.id)),
        text: `${top!.player.name} v ${player.name}`,
      }));
    }),
  };
}

export const COMPARE = onePage(PATHS.compare, compareView, { sitemap: 1 });
