import { byesIn, knockoutRounds } from '../draw-size.ts';
import type { FormatCode } from '../formats.ts';
import { involves, winnerOf } from '../match.ts';
import type { Entrant, Match } from '../model.ts';
import { seedRank } from '../seeds.ts';

/** A place in the tree. Places 2n and 2n + 1 of a round feed place n of the next. */
export interface Slot {
  /** Null where the archive has none. */
  match: Match | null;
  /** Who came through here, going by a later round. */
  through: Entrant | null;
  /** False where nothing shows which place in the next round this one really feeds. */
  isJoined: boolean;
  /** `maybe` where a bye can't be told from a missing match. */
  bye: 'yes' | 'no' | 'maybe';
}

export interface BracketRound {
  name: string;
  slots: Slot[];
  /** Matches for which the later rounds leave no place: the records disagree. */
  misfits: Match[];
}

/** The final first. */
export type Bracket = BracketRound[];

const siblingOf = (slots: Slot[], place: number): Slot | undefined => slots[place ^ 1];

function playersOf({ match, through }: Slot): (Entrant | null)[] {
  return match ? [match.one, match.two] : [through, null];
}

/** Gives each player of the next round the match that they won here, or may yet be given. */
function followBack(players: (Entrant | null)[], waiting: Set<Match>): Slot[] {
  return players.map((through) => {
    const match =
      through &&
      [...waiting].find(
        (each) =>
          involves(each, through.playerId) &&
          (winnerOf(each) ?? through.playerId) === through.playerId,
      );
    if (match) waiting.delete(match);
    return { match: match ?? null, through, isJoined: through !== null, bye: 'no' };
  });
}

/** Matches that lead to no known player take the free places in the order they were entered. */
function placeTheRest(slots: Slot[], waiting: Set<Match>, hasByes: boolean): void {
  const free = [...slots.entries()].filter(([, { through }]) => !through);
  const isOnlyWay = new Set(free.map(([place]) => place >> 1)).size === 1;
  for (const [, slot] of free) slot.isJoined = isOnlyWay;
  for (const match of waiting) {
    const empty = free.filter(([, slot]) => !slot.match);
    const besideBye = hasByes && empty.find(([place]) => !siblingOf(slots, place)?.match);
    const [, slot] = besideBye || (empty[0] ?? []);
    if (!slot) return;
    slot.match = match;
    waiting.delete(match);
  }
}

/** Each second-round match of a draw with byes sets a rested seed against a first-round winner. */
function markByes(slots: Slot[], byes: number): void {
  const isWhole = slots.filter(({ match }) => match).length >= slots.length - byes;
  const isRestedSeed = (slot?: Slot): boolean => seedRank(slot?.through?.seed) <= byes;
  for (const [place, slot] of slots.entries()) {
    if (slot.match) continue;
    const other = siblingOf(slots, place);
    const facesWinner = Boolean(other?.match && (other.isJoined || !slot.through));
    if (isWhole || facesWinner) slot.bye = 'yes';
    else if (isRestedSeed(slot) === isRestedSeed(other)) slot.bye = 'maybe';
    else slot.bye = isRestedSeed(slot) ? 'yes' : 'no';
  }
}

/** One draw's knock-out, found by following its players back from the later rounds. */
export function bracketOf(matches: readonly Match[], format: FormatCode): Bracket {
  const standing = matches
    .filter(({ schedule }) => schedule !== 'cancelled')
    .sort((a, b) => a.id - b.id);
  const names = knockoutRounds(format);
  const bracket: Bracket = [];
  for (const name of names) {
    const waiting = new Set(standing.filter(({ round }) => round === name));
    const slots = followBack(bracket.at(-1)?.slots.flatMap(playersOf) ?? [null], waiting);
    const byes = name === names.at(-1) ? byesIn(format) : 0;
    placeTheRest(slots, waiting, byes > 0);
    if (byes > 0) markByes(slots, byes);
    bracket.push({ name, slots, misfits: [...waiting] });
  }
  return bracket;
}
