import { ApiError } from '../../../api/errors.ts';
import type { ImportProblem } from '../../../api/records/import.ts';
import type { Question, RefusedLine } from '../../../api/records/question.ts';
import { LIMITS } from '../../../api/limits.ts';

/** Why one row can't be imported. Whoever walks the rows adds the line. */
export class RowFault extends Error {}

/** A row, or a group of `rows` that stand or fall together. */
interface Lined {
  line: number;
  rows?: readonly { line: number }[];
}

export function tryEveryRow<Item extends Lined, Done>(
  rows: readonly Item[],
  work: (row: Item) => Done,
): { done: Done[]; faults: ImportProblem[] } {
  const done: Done[] = [];
  const faults: ImportProblem[] = [];
  for (const row of rows) {
    try {
      done.push(work(row));
    } catch (error) {
      if (!(error instanceof RowFault || error instanceof ApiError)) throw error;
      for (const { line } of row.rows ?? [row]) faults.push({ line, message: error.message });
    }
  }
  return { done, faults };
}

/** Does the work for every row, so that one refusal can name all the rows at fault. */
export function forEveryRow<Item extends Lined, Done>(
  rows: readonly Item[],
  work: (row: Item) => Done,
): Done[] {
  const { done, faults } = tryEveryRow(rows, work);
  if (faults.length > 0) throw new RowsRefused(faults);
  return done;
}

/** Advice for a round, day, draw or tournament, which the admin, a flag or a query can supply. */
export const FILL_IN_OR_CHOOSE = 'Fill it in, or choose one for the whole file.';

/** The file may have no such column, so it is named in plain words. */
export function missing(column: string, advice = 'Fill it in.'): never {
  throw new RowFault(`The ${column.replaceAll('_', ' ')} is missing. ${advice}`);
}

export function missingRound(): never {
  return missing('round', FILL_IN_OR_CHOOSE);
}

const MAX_LISTED_PROBLEMS = 1_000;

export const byLine = (a: ImportProblem, b: ImportProblem): number => a.line - b.line;

/** `notes` are listed with the faults, but are not why the import is refused. */
export function refusal(problems: ImportProblem[], notes: ImportProblem[] = []): ApiError {
  return new ApiError('bad_input', ...wordingOf(problems, notes));
}

/** A refusal that leaving some rows out would lift. */
export class RowsRefused extends ApiError {
  /** All of them, where an answer lists only the first. */
  readonly faults: ImportProblem[];

  constructor(faults: ImportProblem[], notes: ImportProblem[] = []) {
    super('bad_input', ...wordingOf(faults, notes));
    this.faults = faults;
  }
}

function wordingOf(
  problems: ImportProblem[],
  notes: ImportProblem[],
): [string, { problems: ImportProblem[] }] {
  const inOrder = problems.toSorted(byLine);
  const [first = ''] = inOrder.slice(0, 1).map(({ line, message }) => `Line ${line}: ${message}`);
  const others = problems.length > 1 ? ` ${problems.length} lines are at fault in all.` : '';
  const listed = [...inOrder, ...notes].slice(0, MAX_LISTED_PROBLEMS).sort(byLine);
  return [`Nothing was imported. ${first}${others}`, { problems: listed }];
}

export function asProblem({ line, question, key, kind, choices }: Question): RefusedLine {
  return { line, message: question, key, kind, choices };
}

export function unanswered(open: Question[]): ApiError {
  const problems = open.slice(0, MAX_LISTED_PROBLEMS).map(asProblem);
  const count = open.length === 1 ? 'a question is' : `${open.length} questions are`;
  const [first] = problems.map(({ line, message }) => `Line ${line}: ${message}`);
  const message = `Nothing was saved, as ${count} unanswered. ${first}`;
  return new ApiError('bad_input', message, { field: 'choices', problems });
}

export function overLimit(limit: string): ApiError {
  const message = `Nothing was imported. A file may have at most ${limit}: split it into parts.`;
  return new ApiError('too_large', message);
}

export function tooManyRows(): ApiError {
  return overLimit(`${LIMITS.importRows.toLocaleString('en-GB')} rows`);
}

export function tooManyBytes(when = ''): ApiError {
  return overLimit(`${LIMITS.importBytes / 1024 ** 2} MB${when}`);
}
