import { byesIn, knockoutRounds } from '../../rules/draw-size.ts';
import type { FormatCode } from '../../rules/formats.ts';
import { involves, winnerOf } from '../../match.ts';
import type { Entrant, Match } from '../../model.ts';
import { isLuckyLoser, seedRank } from '../../rules/seeds.ts';
import { isSetAside, playerIn, type Side } from './draw-tree.ts';

/** A place in the tree. Places 2n and 2n + 1 of a round feed place n of the next. */
export interface Slot {
  /** Null where the archive has none. A cancelled one stays until another replaces it. */
  match: Match | null;
  /** Who is here, fixture or no fixture: from the upper place that feeds this, then the lower. */
  sides: [Side, Side];
  /** Who came through here, going by the next round. */
  through: Entrant | null;
  /** False where nothing shows which place in the next round this one really feeds. */
  isJoined: boolean;
  /** `maybe` where a bye can't be told from a missing match. */
  bye: 'yes' | 'no' | 'maybe';
}

export interface BracketRound {
  name: string;
  slots: Slot[];
  /** Matches for which the other rounds leave no place: the records disagree. */
  misfits: Match[];
}

/** The final first. */
export type Bracket = BracketRound[];

/** For each round, the final first, how far down the draw each of its players is, from 0 to 1. */
type Homes = Map<string, number>[];

/** Further down than any home, so that players without one come last. */
const NO_HOME = 2;

const siblingOf = (slots: Slot[], place: number): Slot | undefined => slots[place ^ 1];
const idsOf = ({ one, two }: Match): string[] => [one.playerId, two.playerId];
const mayHaveWon = (match: Match, playerId: string): boolean =>
  involves(match, playerId) && (winnerOf(match) ?? playerId) === playerId;

/** The order of entry places the first matches. One that shares a player with another replaces it. */
function firstHomes(rounds: Match[][], hasByes: boolean): Homes {
  return rounds.map((matches, depth) => {
    const besideByes = hasByes && depth === rounds.length - 1;
    const homes = new Map<string, number>();
    let entered = 0;
    for (const match of matches) {
      const shared = idsOf(match)
        .map((id) => homes.get(id))
        .find((home) => home !== undefined);
      const home = shared ?? (besideByes ? 2 * entered++ + 1 : entered++) / 2 ** depth;
      for (const id of idsOf(match)) homes.set(id, homes.get(id) ?? home);
    }
    return homes;
  });
}

function homesIn(bracket: Bracket): Homes {
  return bracket.map(({ slots }) => {
    const sides = slots.flatMap((slot) => slot.sides);
    const homes = new Map<string, number>();
    for (const [line, side] of sides.entries()) {
      const player = playerIn(side);
      if (player) homes.set(player.playerId, (line + 0.5) / sides.length);
    }
    return homes;
  });
}

/** A lucky loser who joins here, or a reserve, came through no part of the tree. */
function cameThrough(side: Side, earlier: Match[], placesEarlier: number): Entrant | null {
  const player = playerIn(side);
  if (!player || earlier.some((match) => mayHaveWon(match, player.playerId))) return player;
  const isReserve =
    earlier.length >= placesEarlier && !earlier.some((match) => involves(match, player.playerId));
  return isReserve || isLuckyLoser(player.seed) ? null : player;
}

/** Gives each player of the next round the match that they won here, or may yet be given. */
function followBack(players: (Entrant | null)[], waiting: Set<Match>): Slot[] {
  return players.map((through) => {
    const match = through && [...waiting].find((each) => mayHaveWon(each, through.playerId));
    if (match) waiting.delete(match);
    return {
      match: match ?? null,
      sides: [null, null],
      through,
      isJoined: through !== null,
      bye: 'no',
    };
  });
}

/** Matches that lead to no known player go to their players' homes, or else to nobody's. */
function placeTheRest(
  slots: Slot[],
  waiting: Set<Match>,
  homeOf: (match: Match) => number,
  taken: Set<number>,
  hasByes: boolean,
): void {
  const free = [...slots.entries()].filter(([, { through }]) => !through);
  const isOnlyWay = new Set(free.map(([place]) => place >> 1)).size === 1;
  for (const [, slot] of free) slot.isJoined = isOnlyWay;
  const suits = (place: number): boolean => !hasByes || !siblingOf(slots, place)?.match;
  const choices = [
    (place: number, match: Match) =>
      suits(place) && place === Math.floor(homeOf(match) * slots.length),
    (place: number, match: Match) => suits(place) && homeOf(match) === NO_HOME && !taken.has(place),
    suits,
    () => true,
  ];
  for (const accepts of choices) {
    for (const match of [...waiting].sort((a, b) => homeOf(a) - homeOf(b))) {
      const [, slot] = free.find(([place, each]) => !each.match && accepts(place, match)) ?? [];
      if (!slot) continue;
      slot.match = match;
      waiting.delete(match);
    }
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
    if (slot.bye === 'yes') slot.sides = [slot.through, 'bye'];
  }
}

/** The matches that count, and those cancelled with nothing in their place. */
function fillingPlaces(ofRound: Match[]): Match[] {
  const placed = ofRound.filter((match) => !isSetAside(match, ofRound));
  for (const match of ofRound) {
    const isReplaced = idsOf(match).some((id) => placed.some((other) => involves(other, id)));
    if (!isReplaced) placed.push(match);
  }
  return placed;
}

/** Names the winners who await a fixture, so that entering it adds nothing to the tree. */
function moveWinnersOn(bracket: Bracket): void {
  for (const [depth, { slots }] of bracket.entries()) {
    for (const [place, slot] of slots.entries()) {
      const next = bracket[depth - 1]?.slots[place >> 1];
      const winnerId = slot.match && winnerOf(slot.match);
      if (!next || next.sides[place % 2] || !winnerId) continue;
      slot.through = slot.sides.map(playerIn).find((side) => side?.playerId === winnerId) ?? null;
      next.sides[place % 2] = slot.through;
    }
  }
}

/** The place of the latest match that a seed's part of the draw is known to lead to. */
function branchOf(bracket: Bracket, seed: string): { depth: number; place: number } | undefined {
  const holdsSeed = ({ sides }: Slot): boolean =>
    sides.some((side) => playerIn(side)?.seed === seed);
  const own = bracket.findIndex(({ slots }) => slots.some(holdsSeed));
  const at = bracket[own]?.slots.findIndex(holdsSeed) ?? 0;
  const depth = bracket.findIndex(
    ({ slots }, each) => each <= own && slots[at >> (own - each)]?.match,
  );
  return depth < 0 ? undefined : { depth, place: at >> (own - depth) };
}

/** No draw has its top two seeds in one half, so where only a guess has, one changes halves. */
function partTopSeeds(bracket: Bracket, hasByes: boolean): void {
  const [first, second] = ['1', '2'].map((seed) => branchOf(bracket, seed));
  if (!first?.depth || !second?.depth) return;
  const half = first.place >> (first.depth - 1);
  const isOneBranch = first.depth === second.depth && first.place === second.place;
  if (isOneBranch || half !== second.place >> (second.depth - 1)) return;
  for (const { depth, place } of [second, first]) {
    const isBesideBye = hasByes && depth === bracket.length - 1;
    const isLoose = (at: number): boolean =>
      at >> (depth - 1) !== half &&
      (!isBesideBye || at % 2 === place % 2) &&
      bracket.slice(0, depth).every(({ slots }, each) => !slots[at >> (depth - each)]?.match);
    // The last to be filled, so that the matches still to be entered need not move it again.
    const other = bracket[depth]?.slots.findLastIndex((_, at) => isLoose(at)) ?? -1;
    if (other < 0) continue;
    for (const [steps, { slots }] of bracket.slice(depth).entries()) {
      const size = 2 ** steps;
      const own = slots.slice(place * size, (place + 1) * size);
      slots.splice(place * size, size, ...slots.splice(other * size, size, ...own));
    }
    return;
  }
}

/** Lays out the matches `entered` so far. Only the `whole` of each round can show who is a reserve. */
function layOut(entered: Match[][], whole: Match[][], format: FormatCode, homes: Homes): Bracket {
  const names = knockoutRounds(format);
  const rounds = entered.map(fillingPlaces);
  const bracket: Bracket = [];
  for (const [depth, name] of names.entries()) {
    const homeOf = (side: Side): number => {
      const own = homes[depth]?.get(playerIn(side)?.playerId ?? '');
      if (own !== undefined) return own;
      const id = cameThrough(side, whole[depth + 1] ?? [], 2 ** (depth + 1))?.playerId ?? '';
      return homes.find((round, at) => at > depth && round.has(id))?.get(id) ?? NO_HOME;
    };
    const waiting = new Set(rounds[depth]);
    const next = bracket.at(-1)?.slots.flatMap(({ sides }) => sides) ?? [null];
    const slots = followBack(
      next.map((side) => cameThrough(side, whole[depth] ?? [], next.length)),
      waiting,
    );
    const byes = depth < names.length - 1 ? 0 : byesIn(format);
    const taken = new Set(
      homes
        .slice(depth)
        .flatMap((round) => [...round.values()].map((home) => Math.floor(home * slots.length))),
    );
    const homeOfMatch = ({ one, two }: Match): number => Math.min(homeOf(one), homeOf(two));
    placeTheRest(slots, waiting, homeOfMatch, taken, byes > 0);
    for (const [place, slot] of slots.entries()) {
      const [one, two] = slot.match ? [slot.match.one, slot.match.two] : [slot.through, null];
      // Beside a player with a home, one without takes whichever half is left.
      const height = (side: Side): number =>
        homeOf(side) === NO_HOME ? (place + 0.5) / slots.length - Number.EPSILON : homeOf(side);
      slot.sides = height(two) < height(one) ? [two, one] : [one, two];
    }
    if (byes > 0) markByes(slots, byes);
    const misfits = [...waiting].filter(({ schedule }) => schedule !== 'cancelled');
    bracket.push({ name, slots, misfits });
  }
  partTopSeeds(bracket, byesIn(format) > 0);
  return bracket;
}

/**
 * A knock-out with no stored draw, found by following its players back from the later rounds. It
 * grows as it was entered, each batch of one round's matches over the bracket that stood before.
 * So nobody moves, unless a real pairing contradicts that bracket, or would leave the top two seeds
 * in one half on the strength of a guess.
 */
export function bracketOf(matches: readonly Match[], format: FormatCode): Bracket {
  const names = knockoutRounds(format);
  const inOrder = matches.filter(({ round }) => names.includes(round)).sort((a, b) => a.id - b.id);
  const entered = names.map((): Match[] => []);
  const whole = names.map((name) => fillingPlaces(inOrder.filter(({ round }) => round === name)));
  let bracket: Bracket | undefined;
  for (const [index, match] of inOrder.entries()) {
    entered[names.indexOf(match.round)]?.push(match);
    if (inOrder[index + 1]?.round === match.round) continue;
    const homes = bracket ? homesIn(bracket) : firstHomes(entered, byesIn(format) > 0);
    bracket = layOut(entered, whole, format, homes);
  }
  bracket ??= layOut(entered, whole, format, []);
  moveWinnersOn(bracket);
  return bracket;
}
