import type { ImportProblem } from '../../../api/records/import.ts';
import { looksLikeName } from '../../../squash/players/names.ts';
import { MAX_LINE_LENGTH } from '../paste/lines.ts';
import type { Doubt } from '../rows/incoming.ts';
import type { TableLine } from '../table/columns.ts';
import { plainly } from '../table/row.ts';
import { pointsOf, ranksOf } from './figures.ts';
import { readHeading, type Heading, type ListRow } from './heading.ts';
import { nameIn, readListLine, splitCountry, type ListLine } from './list-line.ts';

export interface ListRows {
  rows: ListRow[];
  /** The rows that could not be read. */
  faults: ImportProblem[];
  notes: ImportProblem[];
  doubts: Doubt[];
  unused: string[];
}

type Printed = ListLine & { line: number };

/** The lines under one heading. */
interface Block {
  heading: Heading;
  lines: Printed[];
}

/** Only a space that does not break is sure to be within a number. */
const GROUPED_DIGITS = /(?<=\d)[\xA0\u2009\u202F](?=\d{3}(?!\d))/g;
const MAX_QUOTED_LENGTH = 60;

export const leftOut = (line: number, text: string): ImportProblem => ({
  line,
  message: `"${text.replace(/\s+/g, ' ').trim().slice(0, MAX_QUOTED_LENGTH)}" was not read as a player or a heading, and was left out.`,
});

function blocksOf(lines: TableLine[], above: Heading, { notes, doubts }: ListRows): Block[] {
  let block: Block = { heading: above, lines: [] };
  const blocks = [block];
  const hyphenated = lines.filter(({ cells }) => cells.some((cell) => /\p{L} - /u.test(cell)));
  const isHyphenated = hyphenated.length > Math.max(1, lines.length / 2);
  for (const { line, cells } of lines) {
    const text = plainly(cells.join('\t').replace(GROUPED_DIGITS, '')).trim();
    if (text.length > MAX_LINE_LENGTH) {
      notes.push(leftOut(line, text));
      continue;
    }
    const heading = readHeading(text, line);
    if (heading) {
      const hasRows = block.lines.some(({ words }) => words.length > 0);
      if (!hasRows) Object.assign(block, { heading: { ...block.heading, ...heading }, lines: [] });
      else if (heading.date ?? heading.draw)
        blocks.push((block = { heading: { ...block.heading, ...heading }, lines: [] }));
      continue;
    }
    const read = readListLine(text, isHyphenated);
    const isNumbered = read.before.length > 0;
    const isName = looksLikeName(nameIn(read.words)) && (read.words.length > 1 || isNumbered);
    if (read.words.length === 0 || isName) block.lines.push({ ...read, line });
    else if (isNumbered && (read.after.length > 0 || read.country))
      doubts.push({ line, question: leftOut(line, text).message });
    else notes.push(leftOut(line, text));
  }
  return blocks;
}

/** Where each cell has a line, the figures between two names end one row and begin the next. */
function rowsOf(lines: Printed[], notes: ImportProblem[]): Printed[] {
  const rows: Printed[] = [];
  let loose: number[] = [];
  let country: string | undefined;
  let leading = 0;
  let isCountryFirst = false;
  for (const each of lines) {
    const last = rows.at(-1);
    if (each.words.length === 0) {
      loose.push(...each.before);
      if (!last && each.country) isCountryFirst = true;
      if (last && !isCountryFirst) last.country ??= each.country;
      else country = each.country ?? country;
      continue;
    }
    if (each.before.length + each.after.length + loose.length === 0 && !last) {
      notes.push(leftOut(each.line, each.words.join(' ')));
      continue;
    }
    if (!last) leading = each.before.length > 0 ? 0 : loose.length;
    let start = Math.max(0, loose.length - leading);
    if (last && leading > 0) {
      const expected = [(rows[0]?.before[0] ?? 0) + rows.length, last.before[0]];
      const found = loose.findLastIndex((figure) => figure === expected[0]);
      if (!expected.includes(loose[start]) && found >= 0) start = found;
    }
    last?.after.push(...loose.slice(0, start));
    const before = [...loose.slice(start), ...each.before];
    rows.push({ ...each, before, country: each.country ?? country });
    [loose, country] = [[], undefined];
  }
  rows.at(-1)?.after.push(...loose);
  return rows;
}

/** "Jordan" is a country only in a list where most names have one beside them. */
function withCountries(rows: Printed[]): Printed[] {
  const split = rows.map((row) => (row.country ? row : { ...row, ...splitCountry(row.words) }));
  return split.filter(({ country }) => country).length > rows.length / 2 ? split : rows;
}

/** A list with no header that its cells line up under. */
export function readPrinted(lines: TableLine[], above: Heading): ListRows {
  const read: ListRows = { rows: [], faults: [], notes: [], doubts: [], unused: [] };
  const { notes, faults } = read;
  for (const block of blocksOf(lines, above, read)) {
    const rows = withCountries(rowsOf(block.lines, notes));
    if (rows.length === 0) continue;
    const ranks = ranksOf(rows, notes);
    const allPoints = pointsOf(rows, ranks, notes);
    const wordy = rows.find(({ unread }) => unread.length > 0);
    if (wordy) {
      const message = `"${wordy.unread.join(' ')}" was left out, as was any such text on other lines.`;
      notes.push({ line: wordy.line, message });
    }
    for (const [at, { line, words, country, after }] of rows.entries()) {
      const [name, points, last] = [nameIn(words), allPoints[at], read.rows.at(-1)];
      // Some lists print a shared rank only once.
      const rank = ranks[at] ?? (points && points === last?.points ? last.rank : undefined);
      if (rank !== undefined)
        read.rows.push({ ...block.heading, line, rank, name, country, points });
      else if (after.length === 0 && !country) notes.push(leftOut(line, name));
      else faults.push({ line, message: `${name} has no rank. Write it before the name.` });
    }
  }
  return read;
}
