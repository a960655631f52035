import { atom } from 'nanostores';
import { ApiError } from '../../../api/errors.ts';
import type { ImportReport, ImportReview } from '../../../api/records/import.ts';
import { importLimitOf, OPENING_BYTES } from '../../../api/rules/import-files.ts';
import { ownerCall } from '../../../stores/owner-call.ts';
import type { Answers } from '../review/answers.ts';
import { linesOfFile } from '../review/lines-of.ts';

/** What the owner supplies for a file, as the import's query takes it. */
export type ImportChoices = Partial<
  Record<
    | 'tourn_id'
    | 'round'
    | 'date'
    | 'draw'
    | 'players'
    | 'skip_bad_rows'
    | 'fetch_pictures'
    | 'old_site',
    string
  >
>;

export type ImportStep =
  | { stage: 'checking' | 'checked' | 'saving' }
  | { stage: 'saved'; report: ImportReport }
  | { stage: 'refused'; thrown: unknown };

export interface FileImport {
  file: File;
  choices: ImportChoices;
  answers: Answers;
  step: ImportStep;
  /** The latest, which stays in view while the file is checked again. */
  review?: ImportReview;
  lines?: string[] | undefined;
}

/** Outlives the screen, so a long import goes on while the owner looks elsewhere. */
export const $fileImport = atom<FileImport | null>(null);

/** Chosen along with the file in hand. Each has its own dry run, against what was saved before it. */
export const $waitingFiles = atom<File[]>([]);

/** The import that this page last set out to undo. */
export const $lastUndone = atom<number | null>(null);

let lastCheck: Promise<unknown> = Promise.resolve();

async function advance(
  from: Omit<FileImport, 'step'>,
  stage: 'checking' | 'saving',
  work: (input: Blob, params: ImportChoices) => Promise<Partial<FileImport>>,
): Promise<void> {
  if ($fileImport.get()?.step.stage === 'saving') return;
  const started: FileImport = { ...from, step: { stage } };
  $fileImport.set(started);
  // Quick answers to a large file would otherwise each send it again.
  await lastCheck;
  if ($fileImport.get() !== started) return;
  const params = { ...from.choices, choices: JSON.stringify(from.answers) };
  const outcome = contentOf(from.file)
    .then((input) => work(input, params))
    .catch((thrown: unknown) => ({ step: { stage: 'refused', thrown } as const }));
  lastCheck = outcome;
  const next = { ...started, ...(await outcome) };
  // The reply about an earlier file, or earlier choices, is dropped.
  if ($fileImport.get() === started) $fileImport.set(next);
}

function check(from: Omit<FileImport, 'step'>): Promise<void> {
  return advance(from, 'checking', async (input, params) => {
    const review = await ownerCall('reviewImport', { params, input });
    const isQuoted = review.questions.length > 0 && !review.article && !review.blog;
    const lines = isQuoted ? (from.lines ?? (await linesOfFile(input))) : undefined;
    return { step: { stage: 'checked' }, review, lines };
  });
}

/** A browser refuses a file that was saved again after it was chosen, as if the network were down. */
export async function contentOf(file: File): Promise<Blob> {
  const read = (part: Blob): Promise<ArrayBuffer> =>
    part.arrayBuffer().catch(() => {
      throw new Error(`${file.name} has changed or can't be read. Choose it again.`);
    });
  // Spares a phone the upload that the server would refuse.
  const limit = importLimitOf(new Uint8Array(await read(file.slice(0, OPENING_BYTES))));
  if (file.size > limit) {
    const size = `${limit / 1024 ** 2} MB`;
    throw new ApiError('too_large', `This file is larger than ${size}. Split it into parts.`);
  }
  return new Blob([await read(file)]);
}

export async function checkFiles(...[file, ...others]: File[]): Promise<void> {
  if (!file || $fileImport.get()?.step.stage === 'saving') return;
  $waitingFiles.set(others);
  await check({ file, choices: {}, answers: {} });
}

/** The server knows an address by its bytes, so it travels as a file that holds nothing else. */
export function checkAddresses(addresses: string[]): Promise<void> {
  return checkFiles(...addresses.map((address) => new File([address], address)));
}

export async function checkAgain(changes: ImportChoices = {}): Promise<void> {
  const current = $fileImport.get();
  if (current) await check({ ...current, choices: { ...current.choices, ...changes } });
}

export async function answerFile(answers: Answers): Promise<void> {
  const current = $fileImport.get();
  if (current) await check({ ...current, answers });
}

/** Saves only what a review has shown. */
export async function confirmImport(): Promise<void> {
  const current = $fileImport.get();
  if (current?.step.stage !== 'checked') return;
  const print = current.review?.article?.print;
  await advance(current, 'saving', async (input, choices) => {
    const params = { ...choices, name: current.file.name, ...(print && { print }) };
    return { step: { stage: 'saved', report: await ownerCall('importFile', { params, input }) } };
  });
}

export async function undoImport(id: number): Promise<void> {
  $lastUndone.set(id);
  await ownerCall('undoImport', { params: { id } });
  const step = $fileImport.get()?.step;
  if (step?.stage === 'saved' && step.report.import_id === id) $fileImport.set(null);
  // A dry run was made against the archive as it no longer is.
  if (step?.stage === 'checked') void checkAgain();
}
