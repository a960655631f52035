import { atom } from 'nanostores';
import { ApiError } from '../../../api/errors.ts';
import type { ImportReport } from '../../../api/records/import.ts';
import { LIMITS } from '../../../api/limits.ts';
import { ownerCall } from '../../../stores/owner-call.ts';

/** What the owner supplies for a file, as the import's query takes it. */
export type ImportChoices = Partial<
  Record<
    'tourn_id' | 'round' | 'date' | 'draw' | 'players' | 'date_order' | 'skip_bad_rows',
    string
  >
>;

export type ImportStep =
  | { stage: 'checking' | 'saving' }
  | { stage: 'checked' | 'saved'; report: ImportReport }
  | { stage: 'refused'; thrown: unknown };

export interface FileImport {
  file: File;
  choices: ImportChoices;
  step: ImportStep;
}

/** Outlives the screen, so a long import goes on while the owner looks elsewhere. */
export const $fileImport = atom<FileImport | null>(null);

/** Chosen along with the file in hand. Each has its own dry run, against what was saved before it. */
export const $waitingFiles = atom<File[]>([]);

/** The import that this page last set out to undo. */
export const $lastUndone = atom<number | null>(null);

async function send(
  file: File,
  choices: ImportChoices,
  stage: 'checking' | 'saving',
  print?: string,
): Promise<void> {
  if ($fileImport.get()?.step.stage === 'saving') return;
  const started: FileImport = { file, choices, step: { stage } };
  $fileImport.set(started);
  const isTrial = stage === 'checking';
  let step: ImportStep;
  try {
    // Spares a phone the upload that the server would refuse.
    if (file.size > LIMITS.importBytes) {
      const limit = `${LIMITS.importBytes / 1024 ** 2} MB`;
      throw new ApiError('too_large', `This file is larger than ${limit}. Split it into parts.`);
    }
    const input = await contentOf(file);
    const params = {
      ...choices,
      ...(isTrial ? { dry_run: '1' } : { name: file.name, ...(print && { print }) }),
    };
    const report = await ownerCall('importFile', { params, input });

    step = { stage: isTrial ? 'checked' : 'saved', report };
  } catch (thrown) {
    step = { stage: 'refused', thrown };
  }
  // The answer about an earlier file, or earlier choices, is dropped.
  if ($fileImport.get() === started) $fileImport.set({ file, choices, step });
}

/** A browser refuses a file that was saved again after it was chosen, as if the network were down. */
export async function contentOf(file: File): Promise<Blob> {
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error(`${file.name} has changed or can't be read. Choose it again.`);
  });
  return new Blob([bytes]);
}

export async function checkFiles(...[file, ...others]: File[]): Promise<void> {
  if (!file || $fileImport.get()?.step.stage === 'saving') return;
  $waitingFiles.set(others);
  await send(file, {}, 'checking');
}

/** The server knows an address by its bytes, so it travels as a file that holds nothing else. */
export function checkAddresses(addresses: string[]): Promise<void> {
  return checkFiles(...addresses.map((address) => new File([address], address)));
}

export async function checkAgain(changes: ImportChoices = {}): Promise<void> {
  const current = $fileImport.get();
  if (current) await send(current.file, { ...current.choices, ...changes }, 'checking');
}

/** Saves only what a dry run has shown. */
export async function confirmImport(): Promise<void> {
  const current = $fileImport.get();
  if (current?.step.stage === 'checked')
    await send(current.file, current.choices, 'saving', current.step.report.article?.print);
}

export async function undoImport(id: number): Promise<void> {
  $lastUndone.set(id);
  await ownerCall('undoImport', { params: { id } });
  const step = $fileImport.get()?.step;
  if (step?.stage === 'saved' && step.report.import_id === id) $fileImport.set(null);
  // A dry run was made against the archive as it no longer is.
  if (step?.stage === 'checked') void checkAgain();
}
