import type { WritableAtom } from 'nanostores';
import type { SheetPlace } from '../../../api/records/draw-sheet.ts';
import type { ImportProblem } from '../../../api/records/import.ts';
import type { TournamentRecord } from '../../../api/records/tournament.ts';
import type { DrawName } from '../../../squash/model.ts';
import { ownerCall } from '../../../stores/owner-call.ts';
import { keptTyping } from '../saving/kept-typing.ts';

export interface Sheet {
  text: string;
  /** Null until one is chosen. */
  draw: DrawName | null;
  /** What the last check of the text left unread. */
  problems: ImportProblem[] | null;
}

export interface Unsaved {
  places: SheetPlace[] | null;
  /** The stored places that these were begun from, to notice a change made elsewhere. */
  over: string;
}

export const NOTHING_UNSAVED: Unsaved = { places: null, over: '' };

export function sheetOf({ tourn_id }: TournamentRecord): WritableAtom<Sheet> {
  return keptTyping<Sheet>(`draw:${tourn_id}`, { text: '', draw: null, problems: null });
}

export function drawInView({ draws }: TournamentRecord, { draw }: Sheet): DrawName {
  return draw ?? (draws.women && !draws.men ? 'women' : 'men');
}

export function placesKey({ tourn_id }: TournamentRecord, draw: DrawName): string {
  return `draw:${tourn_id}:${draw}`;
}

export function unsavedOf(tournament: TournamentRecord, draw: DrawName): WritableAtom<Unsaved> {
  return keptTyping(placesKey(tournament, draw), NOTHING_UNSAVED);
}

export function fingerprintOf(tournament: TournamentRecord, draw: DrawName): string {
  return JSON.stringify(tournament.draws[draw]?.places ?? null);
}

export function keepPlaces(
  tournament: TournamentRecord,
  draw: DrawName,
  places: SheetPlace[],
): void {
  const $unsaved = unsavedOf(tournament, draw);
  $unsaved.set({ places, over: $unsaved.get().over || fingerprintOf(tournament, draw) });
}

/** Turns the pasted text into brackets to check, and shows the first unless the one in view is among them. */
export async function checkSheet(tournament: TournamentRecord): Promise<void> {
  const $sheet = sheetOf(tournament);
  const { text } = $sheet.get();
  const draw = drawInView(tournament, $sheet.get());
  const { draws, problems } = await ownerCall('reviewSheet', {
    input: { tourn_id: tournament.tourn_id, draw, text },
  });
  for (const each of draws) keepPlaces(tournament, each.draw, each.places);
  const shown = draws.find((each) => each.draw === draw) ?? draws[0];
  $sheet.set({ ...$sheet.get(), draw: shown?.draw ?? draw, problems });
}

export async function savePlaces(tournament: TournamentRecord, draw: DrawName): Promise<void> {
  const $unsaved = unsavedOf(tournament, draw);
  const sent = $unsaved.get();
  if (!sent.places) return;
  await ownerCall('confirmSheet', {
    input: { tourn_id: tournament.tourn_id, draw, places: sent.places },
  });
  // A change made during the save stays.
  $unsaved.set($unsaved.get() === sent ? NOTHING_UNSAVED : { ...$unsaved.get(), over: '' });
  const $sheet = sheetOf(tournament);
  if ($sheet.get().problems) $sheet.set({ ...$sheet.get(), text: '', problems: null });
}
