import { atom } from 'nanostores';
import type { ImportReport, ReadRank } from '../../../api/records/import.ts';
import { ownerCall } from '../../../stores/owner-call.ts';
import { contentOf } from '../data/import.ts';
import { keptTyping } from '../saving/kept-typing.ts';

const BLANK = {
  text: '',
  date: '',
  draw: '',
  /** By a name as written, the player meant, or '' for a new one. */
  answers: {} as Record<string, string>,
};
type NewList = typeof BLANK;

export const $newList = keptTyping('new-ranking', BLANK);

/** A chosen file is read in place of the text. */
export const $listFile = atom<File | null>(null);

/** What the server said of the list as it now stands. */
export const $outcome = atom<{ report: ImportReport; isSaved: boolean } | null>(null);

// Typing in another tab outdates the review too.
$newList.listen(() => $outcome.set(null));

export function editList(changes: Partial<NewList>): void {
  $newList.set({ ...$newList.get(), ...changes });
}

export function chooseFile(file: File | null): void {
  $listFile.set(file);
  editList({ answers: {} });
}

async function send(more: { dry_run: string } | { name: string }): Promise<ImportReport> {
  const [{ text, date, draw, answers }, file] = [$newList.get(), $listFile.get()];
  const players = JSON.stringify(
    Object.fromEntries(Object.entries(answers).filter(([, id]) => id)),
  );
  const input = file ? await contentOf(file) : new Blob([text]);
  return ownerCall('importFile', {
    params: { as: 'ranking', date, draw, players, ...more },
    input,
  });
}

export async function checkList(): Promise<void> {
  const asked = $newList.get();
  const report = await send({ dry_run: '1' });
  if ($newList.get() === asked) $outcome.set({ report, isSaved: false });
}

export async function saveList(): Promise<void> {
  const [sent, file] = [$newList.get(), $listFile.get()];
  const report = await send({ name: file?.name ?? 'Pasted rankings' });
  if ($newList.get() !== sent) return;
  $listFile.set(null);
  $newList.set(BLANK);
  $outcome.set({ report, isSaved: true });
}

/** The names that the owner has yet to say who they are, each once. */
export function unanswered(
  { rankings = [] }: ImportReport,
  answers: NewList['answers'],
): ReadRank[] {
  const open = rankings
    .flatMap(({ rows }) => rows)
    .filter((row) => row.candidates && !Object.hasOwn(answers, row.name));
  return [...new Map(open.map((row) => [row.name, row])).values()];
}

/** Keeps the review in view, as the questions that remain are still to be answered. */
export function answer(name: string, idName: string): void {
  const outcome = $outcome.get();
  editList({ answers: { ...$newList.get().answers, [name]: idName } });
  $outcome.set(outcome);
}
