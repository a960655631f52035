import type { SheetEntrant, SheetPlace } from '../../../api/records/draw-sheet.ts';
import type { MatchRecord } from '../../../api/records/match.ts';
import type { DrawName } from '../../../squash/model.ts';
import { DEFAULT_FORMAT } from '../../../squash/rules/formats.ts';
import { LUCKY_LOSER } from '../../../squash/rules/seeds.ts';
import { stageOf } from '../../../squash/rules/stages.ts';
import { capitalised, counted, listed } from '../../../squash/text/wording.ts';

export const entrantIn = (place: SheetPlace | undefined): SheetEntrant | undefined =>
  place && place !== 'bye' ? place : undefined;

export const isInDoubt = (place: SheetPlace): boolean =>
  Boolean(entrantIn(place)?.candidates?.length);

export function placeInWords(place: SheetPlace): string {
  if (place === null) return 'Qualifier';
  return place === 'bye' ? 'Bye' : place.name;
}

export function swapped(places: SheetPlace[], one: number, two: number): SheetPlace[] {
  return places.with(one, places[two] ?? null).with(two, places[one] ?? null);
}

export function losersIn(matches: MatchRecord[], draw: DrawName): Set<string> {
  const losers = matches.flatMap(({ result, id_name_one, id_name_two, ...match }) => {
    if (!result || match.draw !== draw || stageOf(match.rndName, DEFAULT_FORMAT) !== 'main')
      return [];
    return result.winner === id_name_one ? id_name_two : id_name_one;
  });
  return new Set(losers);
}

/**
 * A player who is in the draw already moves here with her seed, and leaves her old place open.
 * One who has lost keeps that place, and comes back here as a lucky loser.
 */
export function filled(
  places: SheetPlace[],
  index: number,
  entrant: SheetEntrant,
  losers: Set<string>,
): SheetPlace[] {
  const from = places.findIndex(
    (place, at) => at !== index && entrant.id_name && entrantIn(place)?.id_name === entrant.id_name,
  );
  if (from < 0) return places.with(index, entrant);
  if (losers.has(entrant.id_name ?? ''))
    return places.with(index, { ...entrant, seed: LUCKY_LOSER });
  return places.with(from, null).with(index, places[from] ?? null);
}

/** The bracket as the owner has arranged it, with what an answer changed in the sheet's reading. */
export function reread(
  mine: SheetPlace[],
  before: SheetPlace[],
  after: SheetPlace[],
): SheetPlace[] {
  const shapeOf = (places: SheetPlace[]): string =>
    JSON.stringify(places.map((place) => (entrantIn(place) ? 'player' : place)));
  if (shapeOf(before) !== shapeOf(after)) return after;
  const idOf = (place: SheetPlace | undefined): string | undefined =>
    entrantIn(place)?.id_name ?? entrantIn(place)?.name;
  return mine.map((place, index) => {
    const own = entrantIn(place);
    if (!own) return place;
    const isInPlace = idOf(before[index]) === idOf(own);
    const from = isInPlace ? index : before.findIndex((each) => idOf(each) === idOf(own));
    const read = entrantIn(after[from]);
    return read ? { ...read, seed: own.seed } : own;
  });
}

/** "24 players and 8 byes." */
export function tallyOf(places: SheetPlace[]): string {
  const entrants = places.flatMap((place) => entrantIn(place) ?? []);
  const added = entrants.filter((entrant) => !entrant.id_name && !isInDoubt(entrant)).length;
  const byes = places.filter((place) => place === 'bye').length;
  const open = places.filter((place) => place === null).length;
  return `${capitalised(
    listed([
      `${counted(entrants.length, 'player')}${added > 0 ? ` (${added} new)` : ''}`,
      ...(byes > 0 ? [counted(byes, 'bye')] : []),
      ...(open > 0 ? [counted(open, 'open place')] : []),
    ]),
  )}.`;
}
