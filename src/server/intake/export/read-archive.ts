import { hash } from 'node:crypto';
import { z } from 'zod';
import { ApiError } from '../../../api/errors.ts';
import { LIMITS } from '../../../api/limits.ts';
import { siteInput } from '../../../api/records/site.ts';
import { checkYear } from '../../db/check-year.ts';
import { checked } from '../../http/check-input.ts';
import type { Plan } from '../plan/plan.ts';
import {
  EXPORTED_LISTS,
  exportedSite,
  type ExportedArchive,
  type Lined,
} from '../rows/exported-records.ts';
import { refusal, RowFault, tooManyRows, tryEveryRow } from '../rows/refusal.ts';
import { BEFORE_CHECKSUM, FORMAT_VERSION } from './archive-json.ts';

const PARTS = {
  ...EXPORTED_LISTS,
  site: { noun: 'site', schema: exportedSite, asSent: siteInput },
};
const list = z.array(z.unknown());

/** The first release wrote only these lists. */
const outline = z.looseObject({
  format_version: z.int(),
  site: z.looseObject({}),
  ...Object.fromEntries(Object.keys(EXPORTED_LISTS).map((name) => [name, list.optional()])),
  ...{ players: list, tournaments: list, matches: list, trash: list },
  corrections: list.max(LIMITS.corrections),
  erased_picks: z.int().min(0).max(LIMITS.importRows).default(0),
  checksum: z.string().optional(),
});

export const isJson = (text: string): boolean => /^\s*(\[\s*)?\{\s*"/.test(text);

const refused = (message: string): ApiError => refusal([{ line: 1, message }]);

function parsed(text: string): { json: object; file: z.output<typeof outline> } {
  const foreign = (cause: string): ApiError =>
    refused(
      `The file is JSON, but ${cause}. Import a file from Archive as JSON, or a table saved as CSV or as an Excel workbook (.xlsx).`,
    );
  if (!text.includes('"format_version"')) throw foreign('not an export of an archive');
  let json: { format_version?: unknown };
  try {
    json = JSON.parse(text) as typeof json;
  } catch {
    throw refused(
      'The JSON export is cut short or damaged. Download it again, and import the whole file.',
    );
  }
  if ('players' in json && Number(json.format_version) > FORMAT_VERSION) {
    throw refused('This export was written by a newer release. Upgrade, then import it.');
  }
  const { data, error } = outline.safeParse(json);
  if (data) return { json, file: data };
  const [part = 'opening'] = error.issues[0]?.path ?? [];
  throw foreign(`not a whole export of an archive, as its "${String(part)}" is missing or wrong`);
}

/** An export has a record to a line, and a line for each bracket of a list. */
function withLines(file: object): Map<string, Lined<unknown>[]> {
  let line = 1;
  return new Map(
    Object.entries(file).map(([name, value]: [string, unknown]) => {
      line++;
      if (!Array.isArray(value)) return [name, [{ line, record: value }]];
      const rows = value.map((record: unknown) => ({ line: ++line, record }));
      line++;
      return [name, rows];
    }),
  );
}

function checkYears(record: object): void {
  for (const [name, value] of Object.entries(record)) {
    if (/(^|_)date$|^date_time$|_at$/.test(name) && typeof value === 'string')
      checkYear(name, value);
  }
}

function readRecord(
  { noun, schema, asSent }: { noun: string; schema: z.ZodType; asSent?: z.ZodType },
  record: unknown,
  isEdited: boolean,
): unknown {
  try {
    const read = checked(schema, record);
    if (isEdited && asSent) checked(asSent, record);
    if (isEdited) checkYears(read as object);
    return read;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    // A file that was laid out afresh has other lines, so the record is named too.
    const { name, title, id, date, match_id } = Object(record) as Record<string, unknown>;
    const mark = name ?? title ?? id ?? date ?? match_id;
    const which = mark === undefined ? '' : ` ${JSON.stringify(mark).slice(0, 80)}`;
    throw new RowFault(`In the ${noun}${which}: ${error.forPrograms ?? error.message}`);
  }
}

/** Checks each record by itself, and gives those that the plan keeps. */
export function readArchiveJson(text: string, plan: Plan): ExportedArchive {
  const { file, json } = parsed(text);
  if (plan.options.as)
    throw refused('The file is an export of a whole archive. Import it under Data.');
  const rows = withLines(json);
  if ([...rows.values()].flat().length > LIMITS.importRows) throw tooManyRows();
  // The releases that wrote no checksum took any year, and texts of any depth.
  const written = text.slice(0, text.lastIndexOf(BEFORE_CHECKSUM));
  const isEdited = file.checksum !== undefined && file.checksum !== hash('sha256', written);

  const parts = Object.entries(PARTS).map(([name, part]) => ({
    name,
    ...tryEveryRow(plan.kept(rows.get(name) ?? []), ({ line, record }) => ({
      line,
      record: readRecord(part, record, isEdited),
    })),
  }));
  plan.leaveOut(parts.flatMap(({ faults }) => faults));
  const lists = Object.fromEntries(parts.map(({ name, done }) => [name, done]));
  return { ...lists, erasedPicks: file.erased_picks, isEdited } as ExportedArchive;
}
