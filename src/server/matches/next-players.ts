import { drawOfGender } from '../../api/rules/record-rules.ts';
import { badField } from '../../api/errors.ts';
import type { MatchInput, MatchRecord, PickRecord } from '../../api/records/match.ts';
import type { Tap } from '../../api/records/note.ts';
import type { PlayerRecord } from '../../api/records/player.ts';
import { toPlayer } from '../../api/to-model.ts';
import type { BestOf, DrawName, Entrant } from '../../squash/model.ts';
import { readPick } from '../../squash/picks/read-pick.ts';
import { kept, knownPlayer, required } from '../db/saved.ts';
import type { Store } from '../db/store.ts';
import type { MatchKey } from './table.ts';

const SIDES = ['one', 'two'] as const;
type Side = (typeof SIDES)[number];

export type Pair = Record<Side, PlayerRecord>;

export function nextPair(store: Store, input: MatchInput, stored: MatchRecord | undefined): Pair {
  const playerAt = (field: `id_name_${Side}`): PlayerRecord =>
    knownPlayer(store, field, required(field, input[field] ?? stored?.[field], 'match'));
  const pair = { one: playerAt('id_name_one'), two: playerAt('id_name_two') };
  if (pair.one.id_name === pair.two.id_name) {
    throw badField('id_name_two', `A match needs two players, but both are ${pair.one.name}.`);
  }
  return pair;
}

function storedSide(stored: MatchRecord | undefined, player: PlayerRecord): Side | undefined {
  return SIDES.find((side) => stored?.[`id_name_${side}`] === player.id_name);
}

function isSamePair(stored: MatchRecord, pair: Pair): boolean {
  return SIDES.every((side) => storedSide(stored, pair[side]));
}

export function nextDraw(input: MatchInput, stored: MatchRecord | undefined, pair: Pair): DrawName {
  if (input.draw) return input.draw;
  if (input.draw === undefined && stored && isSamePair(stored, pair)) return stored.draw;
  if (pair.one.gender === pair.two.gender) return drawOfGender(pair.one.gender);
  const unclear = `${pair.one.name} and ${pair.two.name} differ in gender, so the draw is unclear.`;
  throw badField(
    'draw',
    `${unclear} Check the players, or choose the draw.`,
    `${unclear} Check the players, or give draw as "men" or "women".`,
  );
}

/** A player's seed in her other matches of this draw. Qualifying has seeds of its own. */
export function seedElsewhere(store: Store, key: MatchKey, idName: string): string | null {
  const isQualifying = ({ rndName }: MatchKey): boolean => rndName.startsWith('Qualifying');
  const seeds = store.matches
    .ofPlayer(idName)
    .filter(({ tourn_id, draw }) => tourn_id === key.tourn_id && draw === key.draw)
    .filter((match) => isQualifying(match) === isQualifying(key))
    .map((match) => (match.id_name_one === idName ? match.seed_one : match.seed_two));
  return seeds.findLast(Boolean) ?? null;
}

/** Seed, rank and country follow their player. A replacement brings her own seed and country. */
export function nextEntrant(
  input: MatchInput,
  stored: MatchRecord | undefined,
  pair: Pair,
  side: Side,
  seedOf: (idName: string) => string | null,
): Entrant {
  const player = pair[side];
  const was = storedSide(stored, player);
  return {
    playerId: player.id_name,
    seed: kept(
      input[`seed_${side}`],
      was ? stored?.[`seed_${was}`] : stored && seedOf(player.id_name),
    ),
    rank: kept(input[`rank_${side}`], was && stored?.[`rank_${was}`]),
    country: kept(input[`country_${side}`], was ? stored?.[`country_${was}`] : player.country),
  };
}

/** A pick was about two players, so replacing one voids it, unless a new pick comes too. */
export function nextPrediction(
  input: MatchInput,
  stored: MatchRecord | undefined,
  pair: Pair,
): string {
  const text = kept(input.predictionString, stored?.predictionString) ?? '';
  return stored?.predictionString === text && !isSamePair(stored, pair) ? '' : text;
}

/** A pick keeps its time for as long as it says the same thing about the same two players. */
export function nextPick(
  text: string,
  stored: MatchRecord | undefined,
  pair: Pair,
  { now, bestOf, tapped }: { now: string; bestOf: BestOf | undefined; tapped: Tap['pick'] },
): PickRecord | null {
  const before = stored && isSamePair(stored, pair) ? stored : undefined;
  if (before?.predictionString === text) return before.pick;
  const read = text ? readPick(text, toPlayer(pair.one), toPlayer(pair.two), bestOf) : null;
  if (!read) return null;
  if (before?.pick?.winner === read.winnerId && before.pick.games === read.games)
    return before.pick;
  const pick = { winner: read.winnerId, games: read.games, made_at: now };
  // The note tells, so the pick is known for the model's whichever screen saves it.
  const isTaken =
    tapped?.from_model && tapped.winner === pick.winner && tapped.games === pick.games;
  return isTaken ? { ...pick, from_model: true } : pick;
}
