import { type Archive } from '../../archive.ts';
import { boxLeagueChances } from '../groups/chances.ts';
import { winnerOf } from '../../match.ts';
import type { DrawName, Tournament } from '../../model.ts';
import { derive } from '../../reactive/derive.ts';
import { roundsFor, rulesOf } from '../../rules/rounds.ts';
import { oddsIn } from './odds.ts';
import { bracketOfDraw, storedPlaces } from './of-draw.ts';
import { playOut, type RoundChances } from './play-out.ts';
import type { Bracket } from './tree.ts';

export type { RoundChances };

/** As an `asOf`: before any of the main draw was played. */
export const DRAW_DAY = 'draw day';

export type DrawChances =
  | { status: 'players-missing' | 'records-disagree' }
  | {
      status: 'known';
      /** From the top of the draw down, the beaten included. An open place has a null `playerId`. */
      players: RoundChances[];
      /** Who meets whom ahead is unknown, so the order of entry stands in for the draw's. */
      assumesOrder: boolean;
    };

/** A player twice in a round, or a match too many that leaves in doubt who is still in. */
function disagrees(bracket: Bracket, players: RoundChances[]): boolean {
  const stillIn = new Set(players.filter(({ title }) => title > 0).map(({ playerId }) => playerId));
  return bracket.some(({ slots, misfits }, depth) => {
    const open = slots.flatMap(({ match }, place) =>
      match && !bracket[depth - 1]?.slots[place >> 1]?.match ? [match] : [],
    );
    const ids = open.flatMap(({ one, two }) => [one.playerId, two.playerId]);
    const beaten = misfits.flatMap((match) =>
      [match.one.playerId, match.two.playerId].filter((id) => (winnerOf(match) ?? id) !== id),
    );
    return (
      new Set(ids).size < ids.length ||
      (misfits.length > 0 && open.length > 0) ||
      beaten.some((id) => stillIn.has(id))
    );
  });
}

/** With one match a round left to fill, only one pairing is possible. */
function assumesOrder(bracket: Bracket): boolean {
  const isAhead = (depth: number, place: number): boolean =>
    bracket
      .slice(0, depth + 1)
      .every(({ slots }, later) => !slots[place >> (depth - later)]?.match);
  return bracket.some(
    ({ slots }, depth) => slots.filter((_, place) => isAhead(depth, place)).length > 1,
  );
}

function workOut(
  archive: Archive,
  tournament: Tournament,
  draw: DrawName,
  seenFrom?: string,
): DrawChances {
  const league = boxLeagueChances(archive, tournament, draw, seenFrom);
  if (league) return { status: 'known', players: league, assumesOrder: false };
  const bracket = bracketOfDraw(archive, tournament, draw);
  const odds = oddsIn(archive, tournament, draw, seenFrom);
  if (storedPlaces(rulesOf(tournament, draw))) {
    return { status: 'known', players: playOut(bracket, odds, seenFrom), assumesOrder: false };
  }
  // Even odds show who is still in, without asking the model about players who are missing.
  const field = playOut(bracket, () => 0.5, seenFrom);
  if (field.some(({ playerId, title }) => playerId === null && title > 0))
    return { status: 'players-missing' };
  if (disagrees(bracket, field)) return { status: 'records-disagree' };
  const players = playOut(bracket, odds, seenFrom).filter(({ playerId }) => playerId !== null);
  return { status: 'known', players, assumesOrder: assumesOrder(bracket) };
}

const chancesOf = derive(
  (archive: Archive, id: number, draw: DrawName, seenFrom: string | undefined) =>
    workOut(archive, archive.tournaments.get(id) as Tournament, draw, seenFrom),
);

/** The chances, or why there are none. `asOf` is `DRAW_DAY`, or a round's name for its start. */
export function drawChances(
  archive: Archive,
  tournament: Tournament,
  draw: DrawName,
  asOf?: string,
): DrawChances {
  const seenFrom = asOf === DRAW_DAY ? roundsFor(rulesOf(tournament, draw).format)[0] : asOf;
  return chancesOf(archive, tournament.id, draw, seenFrom);
}

/** Each player's chance of each round and of the title. Empty where `drawChances` has none. */
export function roundChances(
  archive: Archive,
  tournament: Tournament,
  draw: DrawName,
  asOf?: string,
): RoundChances[] {
  const chances = drawChances(archive, tournament, draw, asOf);
  return chances.status === 'known' ? chances.players : [];
}
