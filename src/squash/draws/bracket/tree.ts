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

/** How far down the draw, from 0 to 1, the order of entry puts each player of its earliest round. */
type Homes = Map<string, number>;

const siblingOf = (slots: Slot[], place: number): Slot | undefined => slots[place ^ 1];
const idsOf = ({ one, two }: Match): string[] => [one.playerId, two.playerId];
const mayHaveWon = (match: Match, playerId: string): boolean =>
  involves(match, playerId) && (winnerOf(match) ?? playerId) === playerId;

/** A match that replaces another, and so shares a player with it, takes over its place. */
function homesOf(rounds: Match[][], hasByes: boolean): Homes {
  const depth = rounds.findLastIndex((matches) => matches.length > 0);
  const besideByes = hasByes && depth === rounds.length - 1;
  const homes: Homes = new Map();
  let entered = 0;
  for (const match of rounds[depth] ?? []) {
    const shared = idsOf(match)
      .map((id) => homes.get(id))
      .find((home) => home !== undefined);
    const home = shared ?? (besideByes ? 2 * entered++ + 1 : entered++) / 2 ** depth;
    for (const id of idsOf(match)) homes.set(id, homes.get(id) ?? home);
  }
  return homes;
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

/**
 * Matches that lead to no known player go where the order of entry puts their players, so that a
 * later fixture moves nothing unless it shows that order to be wrong.
 */
function placeTheRest(
  slots: Slot[],
  waiting: Set<Match>,
  homeOf: (match: Match) => number,
  hasByes: boolean,
): void {
  const free = [...slots.entries()].filter(([, { through }]) => !through);
  const isOnlyWay = new Set(free.map(([place]) => place >> 1)).size === 1;
  for (const [, slot] of free) slot.isJoined = isOnlyWay;
  const suits = (place: number): boolean => !hasByes || !siblingOf(slots, place)?.match;
  const choices = [
    (place: number, match: Match) =>
      suits(place) && place === Math.floor(homeOf(match) * slots.length),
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

/** Further down than any home, so that players without one come last. */
const NO_HOME = 2;

/** A knock-out with no stored draw, found by following its players back from the later rounds. */
export function bracketOf(matches: readonly Match[], format: FormatCode): Bracket {
  const names = knockoutRounds(format);
  const entered = names.map((name) =>
    matches.filter(({ round }) => round === name).sort((a, b) => a.id - b.id),
  );
  const homes = homesOf(entered, byesIn(format) > 0);
  const rounds = entered.map(fillingPlaces);
  const bracket: Bracket = [];
  for (const [depth, name] of names.entries()) {
    const earlier = rounds[depth + 1];
    const homeOf = (side: Side): number =>
      homes.get(
        (earlier?.length ? cameThrough(side, earlier, 2 ** (depth + 1)) : playerIn(side))
          ?.playerId ?? '',
      ) ?? NO_HOME;
    const waiting = new Set(rounds[depth]);
    const next = bracket.at(-1)?.slots.flatMap(({ sides }) => sides) ?? [null];
    const slots = followBack(
      next.map((side) => cameThrough(side, [...waiting], next.length)),
      waiting,
    );
    const byes = earlier ? 0 : byesIn(format);
    placeTheRest(slots, waiting, ({ one, two }) => Math.min(homeOf(one), homeOf(two)), byes > 0);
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
  moveWinnersOn(bracket);
  return bracket;
}
