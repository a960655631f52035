import { z } from 'zod';
import { ApiError, badField } from '../../api/errors.ts';
import { cleanLine, line } from '../../api/fields/values.ts';
import type { ImportOptions, ImportReport } from '../../api/records/import.ts';
import { LIMITS } from '../../api/limits.ts';
import type { Store } from '../db/store.ts';
import { inWorker } from '../in-worker.ts';
import { prepareBlog, type MovingTools } from './blog/move-in.ts';
import { tooManyBytes } from './rows/refusal.ts';
import type { ImportAnswer, ImportJob } from './worker.ts';
import * as cells from './table/cells.ts';

const MAX_NAME_LENGTH = 255;

const yesOrNo: cells.CellReader<boolean> = {
  expected: '1 or 0',
  read: (text) => (/^(1|0|true|false)$/i.test(text) ? /^(1|true)$/i.test(text) : null),
};

function jsonPairs(
  text: z.ZodType<string>,
  expected: string,
): cells.CellReader<Record<string, string>> {
  const read = (json: string): Record<string, string> | null => {
    try {
      return z.record(text, text).parse(JSON.parse(json));
    } catch {
      return null;
    }
  };
  return { expected, read };
}

const matchedNames = jsonPairs(line(), 'names with their players, as in {"A. One": "ann-one"}');
const answers = jsonPairs(z.string(), 'keys or kinds with their answers, as in {"player": "new"}');

function readOptions(query: Record<string, string>): ImportOptions {
  const read = <Value>(field: string, reader: cells.CellReader<Value>): Value | undefined => {
    const text = query[field]?.trim();
    const value = text ? reader.read(text) : undefined;
    if (value !== null) return value;
    throw badField(
      field,
      `"${text}" can't be used for the whole file. Choose again.`,
      `${field}: expected ${reader.expected}; received "${text}".`,
    );
  };
  return {
    tourn_id: read('tourn_id', cells.tournamentId),
    round: read('round', cells.round),
    date: read('date', cells.day),
    draw: read('draw', cells.draw),
    as: read('as', cells.oneOf({ draw: /^draw$/, ranking: /^rankings?$/ })),
    players: read('players', matchedNames),
    choices: read('choices', answers),
    date_order: read('date_order', cells.oneOf({ dmy: /^dmy$/, mdy: /^mdy$/ })),
    // A bare `?dry_run` is a wish to save nothing.
    dry_run: read('dry_run', yesOrNo) ?? query.dry_run !== undefined,
    skip_bad_rows: read('skip_bad_rows', yesOrNo) ?? query.skip_bad_rows !== undefined,
    fetch_pictures: read('fetch_pictures', yesOrNo) ?? false,
    old_site: read('old_site', cells.webAddress),
    name: cleanLine(query.name ?? '').slice(0, MAX_NAME_LENGTH) || undefined,
    undoable: true,
  };
}

/** Imports on another thread and connection, so reads are answered meanwhile and writes queue. */
export async function importFromRequest(
  store: Store,
  bytes: Uint8Array,
  query: Record<string, string>,
  known: Pick<ImportOptions, 'credit' | 'siteUrl' | 'review'> = {},
  forBlogs?: MovingTools,
): Promise<ImportReport> {
  const options = { ...readOptions(query), ...known };
  const blog = forBlogs && (await prepareBlog(store, bytes, options, forBlogs));
  if (!blog && bytes.byteLength > LIMITS.importBytes) throw tooManyBytes();
  const file = blog ?? bytes;
  const answer = await store.exclusive(() => {
    const job: ImportJob = { dataDir: store.dataDir, now: store.clock(), file, options };
    return inWorker<ImportAnswer>(import.meta, 'worker', job, store);
  });
  if ('report' in answer) return answer.report;
  throw ApiError.fromBody(answer);
}
