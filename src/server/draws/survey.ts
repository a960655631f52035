import type { PlaceRecord } from '../../api/records/draw.ts';
import type { MatchRecord } from '../../api/records/match.ts';
import { playerIn as holderOf } from '../../api/rules/record-rules.ts';
import { toMatch, toPlace } from '../../api/to-model.ts';
import { drawTree, playerIn, type DrawRound } from '../../squash/draws/bracket/draw-tree.ts';
import type { FormatCode } from '../../squash/rules/formats.ts';
import type { Entrant } from '../../squash/model.ts';

/** A pairing whose two players are known. */
export interface Settled {
  round: string;
  entrants: [Entrant, Entrant];
  match: MatchRecord | undefined;
}

/** A player whom a match puts in a place that the draw has open, or gives to someone else. */
export interface Newcomer {
  place: number;
  entrant: Entrant;
}

/** How a stored draw and its matches stand to each other. */
export interface Survey {
  settled: Settled[];
  /** The matches that are no pairing of the draw, the earliest round first. */
  strays: MatchRecord[];
  newcomers: Newcomer[];
  /** The matches entered by hand that the draw would itself have made. */
  confirmed: MatchRecord[];
}

export const playersOf = (match: Pick<MatchRecord, 'id_name_one' | 'id_name_two'>): string[] => [
  match.id_name_one,
  match.id_name_two,
];

export function overlaps({ round, entrants }: Settled, match: MatchRecord): boolean {
  return (
    match.rndName === round && entrants.some(({ playerId }) => playersOf(match).includes(playerId))
  );
}

/** The one place that leads to a side, where byes leave only one. */
function onlyPlaceBehind(places: PlaceRecord[], depth: number, side: number): number | undefined {
  const span = 2 ** depth;
  const [only, other] = Array.from({ length: span }, (_, index) => side * span + index).filter(
    (index) => places[index] !== 'bye',
  );
  return other === undefined ? only : undefined;
}

interface StandIn {
  matchId: number;
  entrant: Entrant;
  /** Undefined for a player who stands in for the one who beat her. */
  place: number | undefined;
}

/** The tree takes these as replacements, but a corrected place or result looks just the same. */
function standInsOf(tree: DrawRound[], places: PlaceRecord[]): StandIn[] {
  return tree.flatMap(({ pairings }, depth) =>
    pairings.flatMap(({ sides, match }, index) =>
      sides.flatMap((side, half): StandIn[] => {
        const entrant = playerIn(side);
        if (!match || !entrant) return [];
        const isShe = (other: typeof side): boolean =>
          playerIn(other)?.playerId === entrant.playerId;
        const feeder = tree[depth - 1]?.pairings[2 * index + half];
        const isBeaten = feeder?.winner && !isShe(feeder.winner) && feeder.sides.some(isShe);
        const behind = onlyPlaceBehind(places, depth, 2 * index + half);
        const isHers = holderOf(places[behind ?? -1] ?? null)?.id_name === entrant.playerId;
        const place = isHers ? undefined : behind;
        return isBeaten || place !== undefined ? [{ matchId: match.id, entrant, place }] : [];
      }),
    ),
  );
}

/** A stand-in is the owner's word in a match entered by hand, and a leftover in one that the draw made. */
export function survey(places: PlaceRecord[], format: FormatCode, matches: MatchRecord[]): Survey {
  const records = new Map(matches.map((match) => [match.id, match]));
  const models = matches.map((match) => toMatch(match));
  const leftovers = new Set<number>();
  let tree: DrawRound[];
  let standIns: StandIn[];
  for (;;) {
    tree = drawTree(
      places.map(toPlace),
      models.filter(({ id }) => !leftovers.has(id)),
      format,
    );
    standIns = standInsOf(tree, places);
    const found = standIns.filter(({ matchId }) => records.get(matchId)?.from_draw);
    if (found.length === 0) break;
    for (const { matchId } of found) leftovers.add(matchId);
  }

  const settled = tree.flatMap(({ name, pairings }) =>
    pairings.flatMap(({ sides, match }): Settled[] => {
      const [one, two] = sides.map(playerIn);
      if (!one || !two) return [];
      return [
        { round: name, entrants: [one, two], match: match ? records.get(match.id) : undefined },
      ];
    }),
  );
  return {
    settled,
    strays: tree.flatMap(({ name, misfits }) =>
      matches.filter(
        ({ id, rndName, schedule }) =>
          rndName === name &&
          schedule !== 'cancelled' &&
          (leftovers.has(id) || misfits.some((misfit) => misfit.id === id)),
      ),
    ),
    newcomers: standIns.flatMap(({ place, entrant }) =>
      place === undefined ? [] : { place, entrant },
    ),
    confirmed: settled.flatMap(({ match }) =>
      match && !match.from_draw && standIns.every(({ matchId }) => matchId !== match.id)
        ? match
        : [],
    ),
  };
}

/** The strays that the draw made, or that keep a player from her real pairing. Others may only be early. */
export function contradicted({ strays, settled }: Survey): MatchRecord[] {
  return strays.filter((match) => match.from_draw || settled.some((each) => overlaps(each, match)));
}
