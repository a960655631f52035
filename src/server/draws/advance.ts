import type { DrawAddress } from '../../api/records/draw.ts';
import type { MatchInput, MatchRecord } from '../../api/records/match.ts';
import { DRAW_NAMES, type DrawName } from '../../squash/model.ts';
import type { Store } from '../db/store.ts';
import { seedElsewhere } from '../matches/next-players.ts';
import { saveMatch } from '../matches/save.ts';
import type { MatchKey } from '../matches/table.ts';
import { placesFromTables } from './groups.ts';
import { isUntouched, withdrawFixture, workIn } from './owners-work.ts';
import { givePlaces } from './save.ts';
import { contradicted, overlaps, playersOf, survey, type Settled, type Survey } from './survey.ts';

/** Undefined where no draw is stored, and no group fixtures were asked for. */
export function surveyDraw(store: Store, { tourn_id, draw }: DrawAddress): Survey | undefined {
  const tournament = store.tournaments.get(tourn_id);
  const rules = tournament?.draws[draw];
  if (!tournament || !(rules?.places || rules?.fixtures)) return undefined;
  const matches = store.matches.ofTournament(tourn_id).filter((match) => match.draw === draw);
  return survey(rules.places ?? placesFromTables(tournament, draw, matches), rules.format, matches);
}

/**
 * The owner is asked about a contradicted match that holds work or was entered by hand. What its
 * result led to waits for the answer, so that correcting the slip back leaves all as it was.
 */
export function sortStrays(
  store: Store,
  state: Survey,
): Record<'asked' | 'movable', MatchRecord[]> {
  const asked: MatchRecord[] = [];
  const movable: MatchRecord[] = [];
  const waitingSince = new Map<string, string>();
  for (const match of contradicted(state)) {
    const isWaiting = playersOf(match).some(
      (id) => (waitingSince.get(id) ?? match.rndName) !== match.rndName,
    );
    const isFree = match.from_draw && workIn(store, match).length === 0;
    if (!isWaiting) (isFree ? movable : asked).push(match);
    if (match.result) waitingSince.set(match.result.winner, match.rndName);
  }
  return { asked, movable };
}

/** The write that makes a pairing's fixture, or turns a match into it. Whoever stays keeps her side. */
export function fixtureInput(
  store: Store,
  { tourn_id, draw }: DrawAddress,
  { round, entrants: [upper, lower] }: Settled,
  old?: MatchRecord,
): MatchKey & MatchInput {
  const isTurned = old?.id_name_one === lower.playerId || old?.id_name_two === upper.playerId;
  const [one, two] = isTurned ? [lower, upper] : [upper, lower];
  const key = {
    tourn_id,
    draw,
    rndName: round,
    id_name_one: one.playerId,
    id_name_two: two.playerId,
  };
  const seedOf = ({ playerId, seed }: typeof one): string | null | undefined =>
    old && playersOf(old).includes(playerId)
      ? undefined
      : (seed ?? seedElsewhere(store, key, playerId));
  return { ...key, id: old?.id, seed_one: seedOf(one), seed_two: seedOf(two) };
}

/** A match that was entered ahead of its draw gets the seeds that the draw would have given it. */
function addSeeds(store: Store, { entrants }: Settled, match: MatchRecord): void {
  const seedOf = (id: string): string | null =>
    entrants.find(({ playerId }) => playerId === id)?.seed ?? null;
  const seed_one = match.seed_one ?? seedOf(match.id_name_one);
  const seed_two = match.seed_two ?? seedOf(match.id_name_two);
  if (seed_one !== match.seed_one || seed_two !== match.seed_two)
    saveMatch(store, { id: match.id, seed_one, seed_two });
}

/** A fixture that was withdrawn when a result was cleared comes back with its time and address. */
function withdrawnFixture(store: Store, key: MatchKey): MatchRecord | undefined {
  return store.matches
    .trashedFromDraw(key.tourn_id)
    .find(
      (match) =>
        match.draw === key.draw &&
        match.rndName === key.rndName &&
        [key.id_name_one, key.id_name_two].every((id) => playersOf(match).includes(id)) &&
        match.schedule !== 'cancelled' &&
        workIn(store, match).length === 0,
    );
}

/** A fixture with a time or other details, which a draw has given other players or taken away. */
export interface Displaced {
  before: MatchRecord;
  after?: MatchRecord;
}

/**
 * Gives each pairing of a stored draw its fixture, once both players are known, and takes away those
 * that no longer follow. Running it again changes nothing. Call it inside a transaction.
 */
export function advanceDraw(
  store: Store,
  tourn_id: number,
  draw: DrawName,
  { leaveTrash = false } = {},
): Displaced[] {
  const address = { tourn_id, draw };
  let state = surveyDraw(store, address);
  if (state?.newcomers.length) {
    givePlaces(store, address, state.newcomers);
    state = surveyDraw(store, address);
  }
  if (!state) return [];
  for (const match of state.confirmed) store.matches.setFromDraw(match, true);
  for (const pairing of state.settled) {
    if (pairing.match && state.confirmed.includes(pairing.match))
      addSeeds(store, pairing, pairing.match);
  }

  const movable = new Set(sortStrays(store, state).movable);
  const displaced = [...movable].filter((match) => !isUntouched(store, match));
  const staying = state.strays.filter((match) => !movable.has(match));
  for (const pairing of state.settled) {
    if (pairing.match || staying.some((match) => overlaps(pairing, match))) continue;
    const old = [...movable].find((match) => overlaps(pairing, match));
    const input = fixtureInput(store, address, pairing, old);
    if (store.matches.find(input)) continue;
    const withdrawn = old || leaveTrash ? undefined : withdrawnFixture(store, input);
    if (withdrawn) store.matches.restore(withdrawn);
    else saveMatch(store, input, { fromDraw: true });
    if (old) movable.delete(old);
  }
  for (const match of movable) withdrawFixture(store, match);
  return displaced.map((before) => {
    const after = movable.has(before) ? undefined : store.matches.get(before.id);
    return { before, ...(after && { after }) };
  });
}

/** Advances the draws of each tournament that the open transaction has written to. */
export function advanceTouchedDraws(store: Store): Displaced[] {
  const displaced = store.changes
    .takeDrawsToAdvance()
    .flatMap((id) => DRAW_NAMES.flatMap((draw) => advanceDraw(store, id, draw)));
  // Advancing queues them again, and has left nothing to do.
  store.changes.takeDrawsToAdvance();
  return displaced;
}
