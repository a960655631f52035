import { isDeepStrictEqual } from 'node:util';
import type { DrawAddress, PlaceRecord, PlacesInput } from '../../api/records/draw.ts';
import { ApiError, badField } from '../../api/errors.ts';
import type { MatchRecord } from '../../api/records/match.ts';
import {
  drawOfGender,
  formatOfDraw,
  placedPlayers,
  playerIn,
} from '../../api/rules/record-rules.ts';
import type { DrawRecord, TournamentRecord } from '../../api/records/tournament.ts';
import {
  DEFAULT_FORMAT,
  FORMAT_CODES,
  FORMATS,
  placeCount,
  type FormatCode,
} from '../../squash/rules/formats.ts';
import type { DrawName, Entrant } from '../../squash/model.ts';
import { isLuckyLoser, readSeed } from '../../squash/rules/seeds.ts';
import { stageOf } from '../../squash/rules/stages.ts';
import { kept, knownPlayer, knownTournament, type Saved } from '../db/saved.ts';
import type { Store } from '../db/store.ts';
import { saveMatch } from '../matches/save.ts';
import { tournamentAt } from '../tournaments/delete.ts';
import { checkMatchesStillFit } from '../tournaments/save.ts';
import { isUntouched } from './owners-work.ts';
import { contradicted, playersOf, survey } from './survey.ts';

type Entered = Pick<Entrant, 'playerId' | 'seed'>;

export function toPlaceRecord({ playerId, seed }: Entered): PlaceRecord {
  return { id_name: playerId, ...(seed && { seed }) };
}

const matchesOf = (store: Store, { tourn_id, draw }: DrawAddress): MatchRecord[] =>
  store.matches.ofTournament(tourn_id).filter((match) => match.draw === draw);

/** A first-round loser may take a second place, as a lucky loser, from a player who had a bye. */
export function isSecondChance(places: PlacesInput['places'], both: number[]): boolean {
  const [played, rested] = [false, true].map((hasBye) =>
    both.filter((index) => (places[index ^ 1] === 'bye') === hasBye),
  );
  const place = places[rested?.[0] ?? -1];
  if (played?.length !== 1 || rested?.length !== 1 || !place || place === 'bye') return false;
  return isLuckyLoser(readSeed(place.seed ?? ''));
}

function checkedPlaces(store: Store, input: PlacesInput, isFromExport: boolean): PlaceRecord[] {
  const { places, draw } = input;
  const hasLost = (id: string): boolean =>
    isFromExport ||
    matchesOf(store, input).some(
      (match) =>
        match.result &&
        match.result.winner !== id &&
        playersOf(match).includes(id) &&
        stageOf(match.rndName, DEFAULT_FORMAT) === 'main',
    );
  const seen = new Map<string, number[]>();
  return places.map((place, index) => {
    if (place === null || place === 'bye') return place;
    const field = `places.${index}`;
    const { id_name, name, gender } = knownPlayer(store, field, place.id_name);
    if (drawOfGender(gender) !== draw) {
      throw badField(
        field,
        `${name} is listed among the ${drawOfGender(gender)}, and this is the ${draw}’s draw. Check the draw, or correct the player.`,
      );
    }
    const own = [...(seen.get(id_name) ?? []), index];
    const [first = index] = own;
    if (own.length > 1 && !(isSecondChance(places, own) && hasLost(id_name)))
      throw badField(
        field,
        `${name} is in the draw twice, in places ${first + 1} and ${index + 1}.`,
      );
    seen.set(id_name, own);
    return place.seed ? { id_name, seed: readSeed(place.seed) ?? place.seed } : { id_name };
  });
}

/** The draw's present format if it has that many places, else the smallest that holds the field. */
function formatFor(places: PlaceRecord[], present: FormatCode): FormatCode {
  if (placeCount(present) === places.length) return present;
  const field = places.filter((place) => place !== 'bye').length;
  const format = FORMAT_CODES.findLast(
    (code) => placeCount(code) === places.length && FORMATS[code].players >= field,
  );
  if (format) return format;
  throw badField(
    'places',
    `A draw has 8, 16, 32, 64 or 128 places, counting its byes, and this one has ${places.length}. A draw of 24 has 32 places, 8 of them byes.`,
  );
}

/** Replaces one draw's rules, and leaves the rest of its tournament as it is. */
export function putDraw(
  store: Store,
  tournament: TournamentRecord,
  draw: DrawName,
  rules: DrawRecord,
): Saved<TournamentRecord> {
  if (isDeepStrictEqual(rules, tournament.draws[draw]))
    return { record: tournament, change: 'unchanged' };
  const { tourn_id, url, ...fields } = tournament;
  const next = { ...fields, draws: { ...fields.draws, [draw]: rules } };
  checkMatchesStillFit(store, tourn_id, next);
  const change = tournament.draws[draw]?.places ? 'updated' : 'added';
  return { record: store.tournaments.put(tourn_id, next), change };
}

/** A pick or a text is asked about afterwards, but no draw may unsettle what has been played. */
function checkResultsStand(
  matches: MatchRecord[],
  before: DrawRecord | undefined,
  after: DrawRecord,
): void {
  const unsettled = (rules: DrawRecord | undefined): MatchRecord[] =>
    rules?.places
      ? contradicted(survey(rules.places, rules.format, matches)).filter(({ result }) => result)
      : [];
  const known = new Set(unsettled(before));
  const match = unsettled(after).find((each) => !known.has(each));
  if (!match) return;
  throw new ApiError(
    'clash',
    `${match.name_one} v ${match.name_two}, ${match.rndName}, has a result, and this draw does not pair them there. Correct the draw, or that match first.`,
    { field: 'places' },
  );
}

/** A seed that changes in the draw changes in the player's fixtures, unless one was given its own. */
function passOnSeeds(
  store: Store,
  address: DrawAddress,
  before: PlaceRecord[],
  after: PlaceRecord[],
): void {
  const seedIn = (places: PlaceRecord[], idName: string): string | null =>
    // A lucky loser's second place leaves the seed of her first as it was.
    places
      .map(playerIn)
      .filter((player) => player?.id_name === idName)
      .map((player) => player?.seed ?? null)
      .sort((a, b) => Number(isLuckyLoser(a)) - Number(isLuckyLoser(b)))[0] ?? null;
  const placed = new Set(placedPlayers({ places: after }));
  const next = (idName: string, seed: string | null): string | null =>
    placed.has(idName) && seed === seedIn(before, idName) ? seedIn(after, idName) : seed;
  for (const match of matchesOf(store, address).filter(({ from_draw }) => from_draw)) {
    const seed_one = next(match.id_name_one, match.seed_one);
    const seed_two = next(match.id_name_two, match.seed_two);
    if (seed_one !== match.seed_one || seed_two !== match.seed_two)
      saveMatch(store, { id: match.id, seed_one, seed_two });
  }
}

/** Stores a draw's places. Its fixtures follow when the transaction ends. */
export function saveDraw(
  store: Store,
  input: PlacesInput,
  { isFromExport = false } = {},
): Saved<TournamentRecord> {
  const tournament = knownTournament(store, 'tourn_id', input.tourn_id);
  const { credit: oldCredit, ...before } = tournament.draws[input.draw] ?? {
    groups: [],
    best_of: {},
    credit: undefined,
  };
  if (before.groups.length > 0) {
    throw badField(
      'places',
      'This draw is played in groups, so it has no bracket to enter. Remove its groups first.',
    );
  }
  const places = checkedPlaces(store, input, isFromExport);
  const format = formatFor(places, formatOfDraw(tournament, input.draw));
  if (placedPlayers({ places }).length === 0 && !places.includes(null))
    throw badField('places', 'This draw has only byes. Enter its players.');
  const credit = kept(input.credit, oldCredit);
  const rules = { ...before, format, places, ...(credit && { credit }) };
  const stored = tournament.draws[input.draw];
  if (!isFromExport) checkResultsStand(matchesOf(store, input), stored, rules);
  // A first round that was only ever the old draw's must not stand in the way of a new size.
  if (stored?.places && stored.places.length !== places.length) {
    for (const match of matchesOf(store, input))
      if (isUntouched(store, match)) store.matches.remove(match.id);
  }
  const saved = putDraw(store, tournament, input.draw, rules);
  if (stored?.places) passOnSeeds(store, input, stored.places, places);
  return saved;
}

/** Puts qualifiers or lucky losers into places of a stored draw. */
export function givePlaces(
  store: Store,
  { tourn_id, draw }: DrawAddress,
  newcomers: { place: number; entrant: Entered }[],
): void {
  const tournament = tournamentAt(store, tourn_id);
  const rules = tournament.draws[draw];
  if (!rules?.places) return;
  const places = [...rules.places];
  for (const { place, entrant } of newcomers) places[place] = toPlaceRecord(entrant);
  putDraw(store, tournament, draw, { ...rules, places });
}

/** The fixtures that were never touched go with it. The others stay, as ordinary matches. */
export function removeDraw(store: Store, address: DrawAddress): void {
  const tournament = tournamentAt(store, address.tourn_id);
  const stored = tournament.draws[address.draw];
  if (!stored?.places) return;
  for (const match of matchesOf(store, address).filter(({ from_draw }) => from_draw)) {
    if (isUntouched(store, match)) store.matches.remove(match.id);
    // A result that visitors can see must not go into hiding with its draft preview.
    else if (!match.draft || !match.result) store.matches.setFromDraw(match, false);
  }
  const { places, credit, ...rules } = stored;
  putDraw(store, tournament, address.draw, rules);
}
