import { isUtf8 } from 'node:buffer';
import type { ImportReport } from '../../../api/import-report.ts';
import type { Store } from '../../store/store.ts';
import { reportOf } from '../apply-matches.ts';
import { columnsAmong } from '../columns.ts';
import type { ImportOptions } from '../options.ts';
import { refusal } from '../refusal.ts';
import { applyPaste } from './apply-paste.ts';
import { openDoubts } from './questions.ts';
import { readText } from './read-text.ts';

const OPENING_CHARACTERS = 20_000;
const OPENING_LINES = 200;
/** Whether a line is a match does not depend on the tournament's dates. */
const ANY_DATES = { start_date: null, end_date: '2000-01-01' };

/** The text, if the bytes open with no file's header and soon hold a line that reads as a match. */
export function pastedText(bytes: Uint8Array): string | undefined {
  if (!isUtf8(bytes) || bytes.subarray(0, 2).includes(0)) return undefined;
  const decoder = new TextDecoder();
  const opening = decoder
    .decode(bytes.subarray(0, OPENING_CHARACTERS))
    .trim()
    .split(/[\r\n]+/, OPENING_LINES);
  const header = (opening[0] ?? '').replaceAll('"', '');
  // A web table has tabs and may have a header too, but names no tournament.
  const isFile =
    columnsAmong(header.split(/[,;]/)).length > 1 ||
    columnsAmong(header.split('\t')).some((column) => column.startsWith('tourn'));
  if (isFile || readText(opening.join('\n'), ANY_DATES).matches.length === 0) return undefined;
  return decoder.decode(bytes);
}

/** Nobody is there to ask, so a doubt refuses the text. Call it inside a transaction. */
export function importText(store: Store, text: string, options: ImportOptions): ImportReport {
  if (options.tourn_id === undefined) {
    throw refusal([{ line: 1, message: 'Pasted text names no tournament. Give ?tourn_id=.' }]);
  }
  const applied = applyPaste(store, { ...options, text }, { draftFixtures: false });
  const lost = applied.skipped
    .filter(({ matters }) => matters)
    .map(({ line, reason }) => ({ line, message: `The line was skipped. ${reason}` }));
  const problems = [...applied.problems, ...lost].sort((a, b) => a.line - b.line);
  const doubts = openDoubts(applied.doubts).map(({ line, message }) => ({
    line,
    message: `${message} Make the line say which.`,
  }));
  if (doubts.length > 0) throw refusal(doubts, problems);
  return { ...reportOf(applied.saved), problems };
}
