import { tournamentOf, type Archive } from '../archive.ts';
import { isGroupMatch } from '../facts/occasion.ts';
import { involves } from '../match.ts';
import type { Match } from '../model.ts';
import { roundOrder } from '../rules/rounds.ts';
import { dayOfPlayAt, earliestStart, venueDay } from './venue-day.ts';

/** The morning from which a draw is seen. */
export interface Morning {
  today: string;
  /** A round whose pairings the reader has asked for, so that all before it is known. */
  reached?: string | undefined;
}

const hasResult = ({ outcome }: Match): boolean => outcome.status !== 'upcoming';

/** The last round that is due or has a result: a match with no day is over once a later one is. */
function roundUnderWay(matches: readonly Match[], today: string): number {
  const isDue = ({ when, schedule }: Match): boolean =>
    schedule === 'scheduled' && when.known !== 'event' && when.day <= today;
  return roundOrder(matches.findLast((match) => hasResult(match) || isDue(match))?.round ?? '');
}

function wasEnteredBefore(archive: Archive, match: Match, today: string): boolean {
  const tournament = tournamentOf(archive, match);
  const { resultEnteredAt } = match;
  if (!resultEnteredAt) return tournament.endDate < today;
  const day = dayOfPlayAt(new Date(resultEnteredAt), tournament.timeZone);
  return (venueDay(tournament, day) ?? day) < today;
}

/** A later pairing tells how a match went even before its result is entered, but not before its day. */
function mayBePlayed(archive: Archive, match: Match, today: string): boolean {
  const { when } = match;
  const day = when.known === 'event' ? earliestStart(tournamentOf(archive, match)) : when.day;
  return hasResult(match) || day <= today;
}

/** What a reader cannot know of a fresh draw on a morning. */
export interface Unknown {
  /** The matches whose results are unknown, whether or not they have been entered. */
  results: Set<number>;
  /** The matches whose pairings rest on those. */
  pairings: Set<number>;
}

/** `matches` are those of one draw, round by round. */
export function unknownIn(archive: Archive, matches: readonly Match[], morning: Morning): Unknown {
  const { today, reached = '' } = morning;
  const underWay = roundUnderWay(matches, today);

  function isUnknown(match: Match): boolean {
    const { round, when, schedule } = match;
    if (schedule === 'cancelled' || roundOrder(round) < roundOrder(reached)) return false;
    if (!mayBePlayed(archive, match, today)) return false;
    if (round === 'Final') return true;
    if (when.known !== 'event') return when.day >= today;
    return roundOrder(round) >= underWay && !wasEnteredBefore(archive, match, today);
  }

  function restsOn(match: Match, earlier: Match): boolean {
    if (roundOrder(earlier.round) >= roundOrder(match.round)) return false;
    // A group's fixtures are set beforehand, and any of its results may decide who leaves it.
    if (isGroupMatch(archive, earlier)) return !isGroupMatch(archive, match);
    return involves(earlier, match.one.playerId) || involves(earlier, match.two.playerId);
  }

  const open: Match[] = [];
  const pairings = new Set<number>();
  for (const match of matches) {
    if (open.some((earlier) => restsOn(match, earlier))) pairings.add(match.id);
    if (pairings.has(match.id) || isUnknown(match)) open.push(match);
  }
  return { results: new Set(open.map(({ id }) => id)), pairings };
}
