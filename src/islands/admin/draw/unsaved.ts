import type { WritableAtom } from 'nanostores';
import type { SheetPlace, SheetReview } from '../../../api/records/draw-sheet.ts';
import type { TournamentRecord } from '../../../api/records/tournament.ts';
import type { DrawName } from '../../../squash/model.ts';
import { ownerCall } from '../../../stores/owner-call.ts';
import { answersOutlast, openOf, type Answers } from '../review/answers.ts';
import { keptTyping } from '../saving/kept-typing.ts';
import { reread } from './places.ts';

export interface Sheet {
  text: string;
  /** Null until one is chosen. */
  draw: DrawName | null;
  choices: Answers;
  /** The last check, with the text and the answers that it was of. */
  checked: (SheetReview & { text: string; choices: Answers }) | null;
}

export interface Unsaved {
  places: SheetPlace[] | null;
  /** The stored places that these were begun from, to notice a change made elsewhere. */
  over: string;
}

export const NOTHING_UNSAVED: Unsaved = { places: null, over: '' };

export function sheetOf({ tourn_id }: TournamentRecord): WritableAtom<Sheet> {
  return keptTyping<Sheet>(`draw:${tourn_id}`, {
    text: '',
    draw: null,
    choices: {},
    checked: null,
  });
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

export function editSheet(tournament: TournamentRecord, text: string): void {
  const $sheet = sheetOf(tournament);
  const sheet = $sheet.get();
  if (answersOutlast(sheet.text, text)) return $sheet.set({ ...sheet, text });
  // An open question goes on guarding the bracket that it is about.
  const isAsking = sheet.checked?.questions.some(({ chosen }) => chosen === null);
  $sheet.set({ ...sheet, text, choices: {}, checked: isAsking ? sheet.checked : null });
}

export function isAnswerUnchecked({ choices, checked }: Sheet): boolean {
  return checked !== null && JSON.stringify(checked.choices) !== JSON.stringify(choices);
}

/** What saving would change, which is known only of places that stand as they were read. */
export function changesOf(
  { checked }: Sheet,
  { places }: Unsaved,
): SheetReview['changes'] | undefined {
  const isAsRead = checked?.draws.some(
    (each) => JSON.stringify(each.places) === JSON.stringify(places),
  );
  return isAsRead ? checked?.changes : undefined;
}

/** Turns the pasted text into brackets to check, and shows the first unless the one in view is among them. */
export async function checkSheet(tournament: TournamentRecord): Promise<void> {
  const $sheet = sheetOf(tournament);
  const { text, choices, checked } = $sheet.get();
  const draw = drawInView(tournament, $sheet.get());
  const review = await ownerCall('reviewSheet', {
    input: { tourn_id: tournament.tourn_id, draw, text, choices },
  });
  const earlier = checked?.text === text ? checked.draws : [];
  for (const { draw: name, places } of review.draws) {
    const mine = unsavedOf(tournament, name).get().places;
    const before = earlier.find((each) => each.draw === name)?.places;
    keepPlaces(tournament, name, mine && before ? reread(mine, before, places) : places);
  }
  const shown = review.draws.find((each) => each.draw === draw) ?? review.draws[0];
  $sheet.set({ ...$sheet.get(), draw: shown?.draw ?? draw, checked: { ...review, text, choices } });
  if (isAnswerUnchecked($sheet.get())) await checkSheet(tournament);
}

/** Saves nothing while a question about the owner's work is open, and then returns the questions. */
export async function savePlaces(
  tournament: TournamentRecord,
  draw: DrawName,
  answers: Answers,
): Promise<SheetReview['questions']> {
  const $unsaved = unsavedOf(tournament, draw);
  const sent = $unsaved.get();
  if (!sent.places) return [];
  const $sheet = sheetOf(tournament);
  const choices = { ...$sheet.get().choices, ...answers };
  const input = { tourn_id: tournament.tourn_id, draw, places: sent.places };
  const { questions } = await ownerCall('reviewSheet', { input: { ...input, text: '' } });
  if (openOf(questions, choices).length > 0) return questions;
  const own = Object.entries(choices).filter(([given]) =>
    questions.some(({ key, kind }) => given === key || given === kind),
  );
  await ownerCall('confirmSheet', { input: { ...input, choices: Object.fromEntries(own) } });
  // A change made during the save stays.
  $unsaved.set($unsaved.get() === sent ? NOTHING_UNSAVED : { ...$unsaved.get(), over: '' });
  if ($sheet.get().checked?.text === $sheet.get().text) editSheet(tournament, '');
  return [];
}
