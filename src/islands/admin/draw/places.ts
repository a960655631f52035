import type { SheetEntrant, SheetPlace } from '../../../api/records/draw-sheet.ts';
import { counted, listed } from '../../../squash/text/wording.ts';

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

/** A player who is in the draw already moves here with her seed, and leaves her old place open. */
export function filled(places: SheetPlace[], index: number, entrant: SheetEntrant): SheetPlace[] {
  const from = places.findIndex(
    (place, at) => at !== index && entrant.id_name && entrantIn(place)?.id_name === entrant.id_name,
  );
  if (from < 0) return places.with(index, entrant);
  return places.with(from, null).with(index, places[from] ?? null);
}

/** "24 players and 8 byes." */
export function tallyOf(places: SheetPlace[]): string {
  const entrants = places.flatMap((place) => entrantIn(place) ?? []);
  const added = entrants.filter((entrant) => !entrant.id_name && !isInDoubt(entrant)).length;
  const byes = places.filter((place) => place === 'bye').length;
  const open = places.filter((place) => place === null).length;
  return `${listed([
    `${counted(entrants.length, 'player')}${added > 0 ? ` (${added} new)` : ''}`,
    ...(byes > 0 ? [counted(byes, 'bye')] : []),
    ...(open > 0 ? [counted(open, 'open place')] : []),
  ])}.`;
}
