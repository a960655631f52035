import { tournamentOf, type Archive } from '../../archive.ts';
import { compareText, entrantOf } from '../../match.ts';
import type { DrawName, Match, RankedPlayer, RankingList } from '../../model.ts';
import { dayAfter } from '../../forecast/rating.ts';
import { derive } from '../../reactive/derive.ts';
import { yearOf } from '../../time/years.ts';

/** Lists once came monthly. One that is older than this says nothing of today's ranks. */
export const STALE_AFTER_DAYS = 92;

/** How long before its last day an event with no stated start is taken to have begun. */
const LONGEST_EVENT_DAYS = 9;

type Dated = Pick<RankingList, 'draw' | 'date'>;

/** A player's line in one list, or a rank typed on one of her matches. */
export interface Standing {
  rank: number;
  points: number | null;
  /** The list's, or the match's `rankingDay`. */
  date: string;
}

/** Names a list, and sorts by day. */
export function listKey({ draw, date }: Dated): string {
  return `${date} ${draw}`;
}

/** Such as "women’s list of 6 May 2030". */
export function listTitle({ draw, date }: Dated): string {
  const day = new Date(date).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
  return `${draw}’s list of ${day}`;
}

/** A list never changes in place. */
const byPlayer = new WeakMap<RankingList, Map<string, RankedPlayer>>();

function standingIn(list: RankingList, playerId: string): Standing | null {
  const index = byPlayer.get(list) ?? new Map(list.entries.map((each) => [each.playerId, each]));
  byPlayer.set(list, index);
  const entry = index.get(playerId);
  return entry ? { rank: entry.rank, points: entry.points, date: list.date } : null;
}

/** Oldest first, without those whose day has not come. */
export const listsOf = derive((archive: Archive, draw: DrawName): readonly RankingList[] => {
  const { listsFrom } = archive.ahead;
  return archive.rankings.filter(
    (list) => list.draw === draw && (!listsFrom || list.date < listsFrom),
  );
});

/** The date of the last list on or before a day. Many days share it, and so what is derived by it. */
const lastListDate = derive(
  (archive: Archive, draw: DrawName, day: string) =>
    listsOf(archive, draw).findLast(({ date }) => date <= day)?.date ?? '',
);

const listsThrough = derive((archive: Archive, draw: DrawName, last: string) =>
  listsOf(archive, draw).filter(({ date }) => date <= last),
);

/** Oldest first. Its reader is spared by later lists. */
function listsUpTo(archive: Archive, draw: DrawName, day: string): readonly RankingList[] {
  return listsThrough(archive, draw, lastListDate(archive, draw, day));
}

/** The draw's lists that still hold on a day, newest first. */
const listsInForce = derive((archive: Archive, draw: DrawName, day: string) => {
  const lists = listsUpTo(archive, draw, day);
  if (lists.length === 0) return lists;
  const oldest = dayAfter(day, -STALE_AFTER_DAYS);
  return lists.slice(lists.findLastIndex(({ date }) => date < oldest) + 1).reverse();
});

/** Oldest first. */
export const typedRanks = derive((archive: Archive, playerId: string): Standing[] =>
  archive
    .careerOf(playerId)
    .flatMap((match) => {
      const { rank } = entrantOf(match, playerId);
      return rank === null ? [] : { rank, points: null, date: rankingDay(archive, match) };
    })
    .sort((a, b) => compareText(a.date, b.date)),
);

/** Those that may hold on a day of the year. A rank typed today spares the pages of other years. */
const typedAround = derive((archive: Archive, playerId: string, year: number) =>
  typedRanks(archive, playerId).filter(({ date }) => [year - 1, year].includes(yearOf(date))),
);

/** A list that stops short of her last rank, as a top 10 does of No. 40, does not unrank her. */
function newestStanding(
  archive: Archive,
  playerId: string,
  day: string,
  typed?: Standing,
): Standing | null {
  const draw = archive.players.get(playerId)?.draw;
  let [standing, depth] = [typed, 0];
  for (const list of draw ? listsInForce(archive, draw, day) : []) {
    if (typed && list.date <= typed.date) break;
    const listed = standingIn(list, playerId);
    if (listed) {
      standing = listed;
      break;
    }
    depth = Math.max(depth, list.entries.at(-1)?.rank ?? 0);
  }
  return standing && standing.rank > depth ? standing : null;
}

/** A player's rank on a day, for every page: the newest list's, unless one was typed since. */
export function standingOn(archive: Archive, playerId: string, day: string): Standing | null {
  const typed = typedAround(archive, playerId, yearOf(day)).findLast(({ date }) => date <= day);
  const holds = typed && typed.date >= dayAfter(day, -STALE_AFTER_DAYS);
  return newestStanding(archive, playerId, day, holds ? typed : undefined);
}

/** By the lists alone, for the model, which learns from a typed rank in the match that has it. */
export function listedRankOn(archive: Archive, playerId: string, day: string): number | null {
  return newestStanding(archive, playerId, day)?.rank ?? null;
}

export function rankOn(archive: Archive, playerId: string, day: string): number | null {
  return standingOn(archive, playerId, day)?.rank ?? null;
}

/** The last day whose list can bear on a match. One with no day may have opened its event. */
export function rankingDay(archive: Archive, match: Match): string {
  const { known, day } = match.when;
  if (known !== 'event') return day;
  return tournamentOf(archive, match).startDate ?? dayAfter(day, -LONGEST_EVENT_DAYS);
}

/** A rank typed on the match wins over the lists. */
export function rankIn(archive: Archive, match: Match, side: 'one' | 'two'): number | null {
  const { rank, playerId } = match[side];
  return rank ?? rankOn(archive, playerId, rankingDay(archive, match));
}

/** A player's line in each list that has her, oldest first, up to a day if one is given. */
export function rankHistory(archive: Archive, playerId: string, day?: string): Standing[] {
  const draw = archive.players.get(playerId)?.draw;
  if (!draw) return [];
  const lists = day ? listsUpTo(archive, draw, day) : listsOf(archive, draw);
  return lists.flatMap((list) => standingIn(list, playerId) ?? []);
}

/** Her best rank, listed or typed, as she first reached it. */
export function careerHigh(archive: Archive, playerId: string, day?: string): Standing | null {
  const typed = typedRanks(archive, playerId).filter(({ date }) => !day || date <= day);
  const [best = null] = [...rankHistory(archive, playerId, day), ...typed].sort(
    (a, b) => a.rank - b.rank || compareText(a.date, b.date),
  );
  return best;
}
