import { BOX_LEAGUE, FORMATS, type FormatCode } from './formats.ts';
import type { Group } from '../model.ts';

/** Who met whom, in a round with its canonical name. */
export interface Meeting {
  round: string;
  playerIds: readonly [string, string];
}

const GROUP_SIZE = 4;
const POOL_ROUND = /^Pool (Round [1-3])$/;
const GROUP_ROUND = /^(Pool )?Round [1-3]$/;

/** Smallest first, each with the format of as many rounds in which the top seeds have a bye. */
const KNOCKOUTS: { full: FormatCode; withByes?: FormatCode }[] = [
  { full: '8' },
  { full: '16', withByes: '12' },
  { full: '32', withByes: '24' },
  { full: '64', withByes: '48' },
];
const WIDEST: FormatCode = '128';

/** The format that best explains a draw's matches, of which any number may be missing. */
export function inferFormat(meetings: readonly Meeting[]): FormatCode {
  return isBoxLeague(meetings) ? BOX_LEAGUE : inferKnockout(meetings);
}

/** The smallest knockout with room for every match. Qualifying and pool rounds take none. */
export function inferKnockout(meetings: readonly Meeting[]): FormatCode {
  const byRound = Map.groupBy(meetings, ({ round }) => round);
  const played = (round: string | undefined): number => byRound.get(round ?? '')?.length ?? 0;
  const hasRoom = (code: FormatCode): boolean =>
    FORMATS[WIDEST].rounds.every((round) => {
      const fromFinal = FORMATS[code].rounds.indexOf(round);
      // A surplus of finals is a slip in the data: no wider draw would explain it.
      if (!round.startsWith('Round')) return true;
      return played(round) <= (fromFinal < 0 ? 0 : 2 ** fromFinal);
    });

  const knockout = KNOCKOUTS.find(({ full }) => hasRoom(full));
  if (!knockout) return WIDEST;
  const { players, rounds } = FORMATS[knockout.full];
  const opening = played(rounds.at(-1));
  const secondRoundSize = players / 4;
  const showsByes =
    opening > 0 && opening <= secondRoundSize && played(rounds.at(-2)) === secondRoundSize;
  return (showsByes && knockout.withByes) || knockout.full;
}

function isBoxLeague(meetings: readonly Meeting[]): boolean {
  const isKnockoutOnly = (round: string): boolean =>
    /^(Quarter Final|Round 4|Pool Round (?![1-3]$).*)$/.test(round);
  if (meetings.some(({ round }) => isKnockoutOnly(round))) return false;

  const groupStage = meetings.filter(({ round }) => GROUP_ROUND.test(round));
  const pools = groupStage.filter(({ round }) => POOL_ROUND.test(round));
  // Eight players who knock each other out can't meet more than seven times.
  const isLeague =
    pools.length > 0 ? pools.length === groupStage.length : groupStage.length >= 2 * GROUP_SIZE;
  if (!isLeague || playersOf(groupStage).size !== FORMATS[BOX_LEAGUE].players) return false;
  return circlesOf(groupStage).every((circle) => circle.size <= GROUP_SIZE);
}

/** A box league calls its pool rounds Round 1 to Round 3. */
export function roundInFormat(round: string, format: FormatCode): string {
  return format === BOX_LEAGUE ? round.replace(POOL_ROUND, '$1') : round;
}

/** A box league's two groups, told from who met whom. None until the matches settle both. */
export function inferGroups(meetings: readonly Meeting[]): Group[] {
  const groupStage = meetings.filter(({ round }) => GROUP_ROUND.test(round));
  if (playersOf(groupStage).size !== FORMATS[BOX_LEAGUE].players) return [];
  const circles = circlesOf(groupStage);
  if (circles.some((circle) => circle.size !== GROUP_SIZE)) return [];
  return circles
    .map((circle) => [...circle].sort())
    .sort(([first = ''], [second = '']) => (first < second ? -1 : 1))
    .map((playerIds, index) => ({ name: index === 0 ? 'A' : 'B', playerIds }));
}

function playersOf(meetings: readonly Meeting[]): Set<string> {
  return new Set(meetings.flatMap(({ playerIds }) => playerIds));
}

/** The sets of players who are linked by matches. */
function circlesOf(meetings: readonly Meeting[]): Set<string>[] {
  const circleOf = new Map<string, Set<string>>();
  for (const { playerIds } of meetings) {
    const joined = new Set(playerIds.flatMap((id) => [...(circleOf.get(id) ?? [id])]));
    for (const id of joined) circleOf.set(id, joined);
  }
  return [...new Set(circleOf.values())];
}
