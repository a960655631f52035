import type { Archive } from '../../archive.ts';
import { knockoutRounds } from '../../rules/draw-size.ts';
import type { DrawName, DrawRules, Place, Tournament } from '../../model.ts';
import { derive } from '../../reactive/derive.ts';
import { fullGroups } from '../groups/schedule.ts';
import { semiFinalPlaces } from '../groups/semi-finals.ts';
import { rulesOf } from '../../rules/rounds.ts';
import { drawTree, playerIn, type DrawRound, type Side } from './draw-tree.ts';
import { bracketOf, type Bracket, type Slot } from './tree.ts';

/** Null where none is stored, or the format has since become too small for it. */
export function storedPlaces({ places, format }: DrawRules): readonly Place[] | null {
  const fits = places && places.length > 1 && places.length <= 2 ** knockoutRounds(format).length;
  return fits ? places : null;
}

export function bracketFrom(tree: DrawRound[]): Bracket {
  const bracket: Bracket = [];
  const holds = (depth: number, place: number, playerId: string): boolean =>
    tree.slice(0, tree.length - depth).some(({ pairings }, index) => {
      const span = 2 ** (tree.length - 1 - depth - index);
      return pairings
        .slice(place * span, (place + 1) * span)
        .some(({ sides }) => sides.some((side) => playerIn(side)?.playerId === playerId));
    });
  for (const [depth, { name, pairings, misfits }] of tree.toReversed().entries()) {
    const slots = pairings.map(({ sides: [upper, lower], match, winner }, place): Slot => {
      const next = playerIn(bracket.at(-1)?.slots[place >> 1]?.sides[place % 2]);
      const hasBye = upper === 'bye' || lower === 'bye';
      // A later match shows who came through where a result is missing or a place was left open.
      const shown = !winner && next && (hasBye || holds(depth, place, next.playerId)) ? next : null;
      const sideOf = (side: Side, half: number): Side =>
        side ??
        (shown && (hasBye || holds(depth + 1, 2 * place + half, shown.playerId)) ? shown : null);
      return {
        match,
        sides: [sideOf(upper, 0), sideOf(lower, 1)],
        through: playerIn(winner) ?? shown,
        isJoined: true,
        bye: hasBye ? 'yes' : 'no',
      };
    });
    bracket.push({ name, slots, misfits });
  }
  return bracket;
}

function workOut(archive: Archive, tournament: Tournament, draw: DrawName): Bracket {
  const rules = rulesOf(tournament, draw);
  const matches = archive.matchesIn(tournament.id, draw);
  const places = storedPlaces(rules);
  if (places) return bracketFrom(drawTree(places, matches, rules.format));
  if (fullGroups(rules)) {
    const semiFinalists = semiFinalPlaces(rules, matches, tournament.suddenDeath);
    const tree = drawTree(semiFinalists, matches, rules.format);
    // The real semi-finals outrank the tables, which may lack a result.
    if (tree.every(({ misfits }) => misfits.length === 0)) return bracketFrom(tree);
  }
  return bracketOf(matches, rules.format);
}

const derivedBracket = derive((archive: Archive, id: number, draw: DrawName) =>
  workOut(archive, archive.tournaments.get(id) as Tournament, draw),
);

/** From the draw as entered or a box league's tables, or else inferred from the matches. */
export function bracketOfDraw(archive: Archive, tournament: Tournament, draw: DrawName): Bracket {
  return derivedBracket(archive, tournament.id, draw);
}

/** The places to store for a bracket, from top to bottom. */
export function placesOf(bracket: Bracket): Place[] {
  return (bracket.at(-1)?.slots ?? [])
    .flatMap(({ sides }) => sides)
    .map((side) => (side && side !== 'bye' ? { playerId: side.playerId, seed: side.seed } : side));
}
