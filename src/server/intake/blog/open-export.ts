import { ApiError } from '../../../api/errors.ts';
import { LIMITS } from '../../../api/limits.ts';
import { blogFileKind } from '../../../api/rules/import-files.ts';
import { sizeInWords } from '../../http/body.ts';
import { damaged, refused, tooLarge } from './refusals.ts';
import { filesInZip, type ZippedFile } from './zip.ts';

/** The files that hold an export's posts. */
export interface ExportTexts {
  kind: 'wordpress' | 'ghost' | 'substack';
  files: { path: string; bytes: Uint8Array }[];
  /** Of every file in its zip. */
  paths: string[];
}

const SUBSTACK_LIST = /(?:^|\/)posts\.csv$/i;
const tooMuchText = (): ApiError => tooLarge(`${sizeInWords(LIMITS.blogTextBytes)} of text`);

async function unpacked(zipped: ZippedFile[], wanted: RegExp): Promise<ExportTexts['files']> {
  const chosen = zipped.filter(({ path }) => wanted.test(path));
  if (chosen.reduce((sum, { size }) => sum + size, 0) > LIMITS.blogTextBytes) throw tooMuchText();
  const files: ExportTexts['files'] = [];
  for (const { path, read } of chosen) files.push({ path, bytes: await read() });
  return files;
}

async function textsInZip(zipped: ZippedFile[]): Promise<ExportTexts | null> {
  const paths = zipped.map(({ path }) => path);
  if (paths.some((path) => /^(?:xl\/|\[Content_Types\]\.xml$|mimetype$)/.test(path))) return null;
  if (paths.some((path) => SUBSTACK_LIST.test(path))) {
    const files = await unpacked(zipped, /(?:^|\/)posts\.csv$|\.html$/i);
    return { kind: 'substack', files, paths };
  }
  const texts = await unpacked(zipped, /\.(?:json|xml|wxr)$/i);
  for (const kind of ['ghost', 'wordpress'] as const) {
    const files = texts.filter(({ bytes }) => blogFileKind(bytes) === kind);
    if (files.length > 0) return { kind, files, paths };
  }
  return null;
}

/** Null for a file that is no blog's export. Lists of subscribers are never unpacked. */
export async function openExport(
  bytes: Uint8Array,
): Promise<{ texts: ExportTexts; zipped: ZippedFile[] } | null> {
  const kind = blogFileKind(bytes);
  if (!kind) return null;
  if (kind === 'substack') {
    throw refused(
      'This is only the list of a Substack’s posts. Import the whole zip, which has their text.',
    );
  }
  if (kind !== 'zip') {
    if (bytes.length > LIMITS.blogTextBytes) throw tooMuchText();
    return { texts: { kind, files: [{ path: '', bytes }], paths: [] }, zipped: [] };
  }
  try {
    const zipped = await filesInZip(bytes);
    const texts = await textsInZip(zipped);
    return texts && { texts, zipped };
  } catch (error) {
    if (error instanceof ApiError) throw error;
    // The reader of workbooks has its own words for a broken one.
    const opening = Buffer.from(bytes.subarray(0, 2_048)).toString('latin1');
    if (/xl\/|\[Content_Types\]|_rels\/|docProps\/|mimetype/.test(opening)) return null;
    throw damaged('The zip');
  }
}
