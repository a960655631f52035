import { atom } from 'nanostores';
import type { ApiError } from '../../../api/errors.ts';
import type { ImportReport, ImportReview } from '../../../api/records/import.ts';
import { failureOf } from '../../../stores/api.ts';
import { ownerCall } from '../../../stores/owner-call.ts';
import { contentOf } from '../data/import.ts';
import { answersOutlast, type Answers } from '../review/answers.ts';
import { linesOfFile } from '../review/lines-of.ts';
import { keptTyping } from '../saving/kept-typing.ts';

const BLANK = { text: '', date: '', draw: '', choices: {} as Answers };
type NewList = typeof BLANK;

export const $newList = keptTyping('new-ranking', BLANK);

/** A chosen file is read in place of the text. */
export const $listFile = atom<File | null>(null);

export interface Check {
  isBusy?: boolean;
  /** The latest, which stays in view while an answer is checked. */
  review?: ImportReview;
  lines?: string[] | undefined;
  failure?: ApiError;
}

/** What the server said of the list as it now stands. */
export const $check = atom<Check>({});
export const $saved = atom<ImportReport | null>(null);

// Typing in another tab outdates the review too.
$newList.listen(() => {
  $check.set({});
  $saved.set(null);
});

export function editList(changes: Partial<NewList>): void {
  const before = $newList.get();
  const isNewText = changes.text !== undefined && !answersOutlast(before.text, changes.text);
  $newList.set({ ...before, ...changes, ...(isNewText && { choices: {} }) });
}

export function chooseFile(file: File | null): void {
  $listFile.set(file);
  editList({ choices: {} });
}

async function request(): Promise<{ params: Record<string, string>; input: Blob }> {
  const [{ text, date, draw, choices }, file] = [$newList.get(), $listFile.get()];
  const params = { as: 'ranking', date, draw, choices: JSON.stringify(choices) };
  return { params, input: file ? await contentOf(file) : new Blob([text]) };
}

export async function checkList({ review, lines }: Check = $check.get()): Promise<void> {
  const started = { review, lines, isBusy: true };
  $check.set(started);
  let outcome: Check;
  try {
    const sent = await request();
    outcome = {
      review: await ownerCall('reviewImport', sent),
      lines: await linesOfFile(sent.input),
    };
  } catch (thrown) {
    outcome = { review, lines, failure: failureOf(thrown) };
  }
  if ($check.get() === started) $check.set(outcome);
}

export function answerList(choices: Answers): Promise<void> {
  const inView = $check.get();
  editList({ choices });
  return checkList(inView);
}

export async function saveList(): Promise<void> {
  const [sent, name] = [$newList.get(), $listFile.get()?.name ?? 'Pasted rankings'];
  const { params, input } = await request();
  const report = await ownerCall('importFile', { params: { ...params, name }, input });
  if ($newList.get() !== sent) return;
  $listFile.set(null);
  $newList.set(BLANK);
  $saved.set(report);
}
