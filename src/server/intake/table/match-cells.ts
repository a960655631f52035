import { matchInput } from '../../../api/records/match.ts';
import { playersLeftIn } from '../../../squash/rules/rounds.ts';
import { readSeed } from '../../../squash/rules/seeds.ts';
import { RowFault } from '../rows/refusal.ts';
import { looksLikeDate } from './text-guard.ts';
import * as cells from './cells.ts';

const LONGEST_SEED = 10;

/** Spreadsheets take 3-1 and 9/16 for dates, and what was typed can't be told from the date. */
function unlessDate<Value>(
  what: 'pick' | 'score' | 'seed',
  { expected, read }: cells.CellReader<Value>,
): cells.CellReader<Value> {
  return {
    expected,
    read: (cell) => {
      if (!looksLikeDate(cell)) return read(cell);
      throw new RowFault(
        `A spreadsheet turned the ${what} into a date: "${cell}". ` +
          `Format the column as text, and type the ${what} again.`,
      );
    },
  };
}

/** A leading apostrophe keeps a seed exactly as it is written. */
function seedReader(read: (text: string) => string | null): cells.CellReader<string> {
  return unlessDate(
    'seed',
    cells.reader('a seed such as 3, 9/16 or WC', (cell) => {
      if (/^(unseeded|'|[[(] ?[\])])$/i.test(cell)) return undefined;
      const text = cell.startsWith("'") ? cell.slice(1) : read(cell);
      return text && text.length <= LONGEST_SEED ? text : null;
    }),
  );
}

export const seed = seedReader((cell) => readSeed(cell.replace(/^(\d+)[.,]0{0,2}$/, '$1')));

/** Our own export's seed is the one that was stored, whatever it says. */
export const storedSeed = seedReader((cell) => seed.read(cell) ?? cell);

export const rank = cells.wholeNumber(1, 99_999);

export const score = unlessDate('score', cells.line());

export const pick = unlessDate('pick', cells.line());

/** "Last 16" stays as it is until the size of the draw is known. */
export const round = cells.reader(cells.round.expected, (cell) => {
  const name = cells.round.read(cell);
  return name ?? (playersLeftIn(cell) ? cell : null);
});

const SCHEDULES = {
  scheduled: /^(scheduled|upcoming|fixture|notplayed|notstarted)$/,
  postponed: /^(postponed|ppd)$/,
  cancelled: /^cancell?ed$/,
};

export const schedule = cells.oneOf(SCHEDULES);

export const status = cells.oneOf({
  played: /^(played|completed?|finished|final|normal|done|ft)$/,
  retired: /^(r|ret|retd|rtd|retired(hurt|injured)?|retirement)$/,
  walkover: /^(wo|walkover)$/,
  disqualified: /^(dq|dsq|disq|disqualified|disqualification|def|default(ed)?)$/,
  ...SCHEDULES,
});

export const yesOrNo = cells.oneOf({ yes: /^(y|yes|true|1|draft)$/, no: /^(n|no|false|0)$/ });

export const instant = cells.reader(
  'a moment with its time zone, such as 2030-05-01T09:00:00Z',
  (cell) => matchInput.shape.publish_at.safeParse(cell).data ?? null,
);
