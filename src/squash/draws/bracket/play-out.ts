import { winnerOf } from '../../match.ts';
import { roundOrder } from '../../rules/rounds.ts';
import { playerIn } from './draw-tree.ts';
import type { Contender, Odds } from './odds.ts';
import type { Bracket } from './tree.ts';

export interface RoundChances extends Contender {
  title: number;
  /** By round, the chance of playing in it. A bye is no match, so it counts as 0. */
  reach: Record<string, number>;
}

/** Each one's chance of being the one. Empty for a bye. */
type Field = Map<RoundChances, number>;

/**
 * Everyone's exact chances over a tree, from top to bottom, with a row for each unknown player.
 * With `seenFrom`, the tree is taken as it stood when that round began.
 */
export function playOut(bracket: Bracket, odds: Odds, seenFrom?: string): RoundChances[] {
  const cutOff = seenFrom ? roundOrder(seenFrom) : Infinity;
  const rows: RoundChances[] = [];
  const named = new Map<string | null, RoundChances>();

  /** A player keeps the seed of their earliest match, whatever a later fixture says. */
  function certain({ playerId, seed }: Contender): Field {
    let row = playerId === null ? undefined : named.get(playerId);
    if (!row) {
      const reach = Object.fromEntries(bracket.toReversed().map(({ name }) => [name, 0]));
      row = { playerId, seed, title: 0, reach };
      rows.push(row);
      named.set(playerId, row);
    }
    return new Map([[row, 1]]);
  }

  function arrivals(depth: number, place: number, half: number): Field {
    const round = bracket[depth];
    const side = round?.slots[place]?.sides[half] ?? null;
    if (side === 'bye') return new Map();
    if (depth === bracket.length - 1) return certain(side ?? { playerId: null, seed: null });
    const winners = winnersOf(depth + 1, 2 * place + half);
    return side && roundOrder(round?.name ?? '') <= cutOff ? certain(side) : winners;
  }

  function winnersOf(depth: number, place: number): Field {
    const { name = '', slots = [] } = bracket[depth] ?? {};
    const [upper, lower] = [arrivals(depth, place, 0), arrivals(depth, place, 1)];
    if (upper.size === 0 || lower.size === 0) return new Map([...upper, ...lower]);
    for (const [row, chance] of [...upper, ...lower]) row.reach[name] = chance;

    const { match, sides = [], through } = slots[place] ?? {};
    const winnerId = match && winnerOf(match);
    const winner = sides.map(playerIn).find((side) => side?.playerId === winnerId) ?? through;
    if (winner && roundOrder(name) < cutOff) return certain(winner);

    const winners: Field = new Map();
    for (const [one, oneArrives] of upper) {
      for (const [two, twoArrives] of lower) {
        const [meet, chance] = [oneArrives * twoArrives, odds(one, two, name)];
        winners.set(one, (winners.get(one) ?? 0) + meet * chance);
        winners.set(two, (winners.get(two) ?? 0) + meet * (1 - chance));
      }
    }
    return winners;
  }

  for (const [row, chance] of winnersOf(0, 0)) row.title = chance;
  return rows;
}
