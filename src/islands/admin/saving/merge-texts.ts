import { diffArrays } from 'diff';
import { isVersionOf, mergeWords } from './merge-words.ts';

/* Texts merge line by line, and words only within versions of one line, so no two blocks are joined. */

/** Past this many changed lines, comparing is slow. */
const MAX_EDITS = 1_500;
/** How far ahead a changed line's earlier version is sought. */
const REACH = 20;

const OPENING = /^\s*(?:(?:[-*+]|\d+[.)]|#{1,6})\s+|>\s*)*/;
/** A mark, a table's row, a rule or a fence would break if it took another's words. */
const INDIVISIBLE = /\[\[|\||^\s*(?:```|~~~|[-=*_\s]+$)/;

interface Line {
  text: string;
  /** The line ends before it: none for the first. */
  gap: string;
  /** The line above it in its own version. */
  above?: Line | undefined;
}

function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  let gap = '';
  for (const each of text.split('\n')) {
    if (each.trim())
      lines.push({ text: each, gap: lines.length > 0 ? gap : '', above: lines.at(-1) });
    gap = each.trim() ? '\n' : `${gap}\n`;
  }
  return lines;
}

const openingOf = (text: string): string => OPENING.exec(text)?.[0] ?? '';
const bodyOf = (text: string): string => text.slice(openingOf(text).length);

/** Lines of one kind make one list, quote or table. Empty for any other line. */
function kindOf({ text }: Line): string {
  if (text.trimStart().startsWith('|')) return '|';
  return openingOf(text).replace(/\d+/g, '1').replace(/#|\s/g, '');
}

function isRewording(earlier: Line, later: Line): boolean {
  return (
    ![earlier, later].some(({ text }) => INDIVISIBLE.test(text)) &&
    openingOf(earlier.text) === openingOf(later.text) &&
    isVersionOf(bodyOf(earlier.text), bodyOf(later.text))
  );
}

/** Two new lines are two lines, however alike. */
const isNever = (): boolean => false;

/** One side's version, by places among the earlier lines. */
interface Side {
  /** What each earlier line has become. One that was removed has no entry. */
  kept: Map<number, Line>;
  /** By the place of the earlier line that they go before. */
  added: Map<number, Line[]>;
}

function sideOf(earlier: Line[], later: Line[], rewords = isRewording): Side {
  const side: Side = { kept: new Map(), added: new Map() };
  const textsOf = (lines: Line[]): string[] => lines.map(({ text }) => text);
  const parts = diffArrays(textsOf(earlier), textsOf(later), { maxEditLength: MAX_EDITS }) ?? [];
  const alike = new Map<number, number>();
  let [place, index] = [0, 0];
  for (const { added, removed, count } of parts) {
    if (!added && !removed) for (let n = 0; n < count; n++) alike.set(index + n, place + n);
    if (!added) place += count;
    if (!removed) index += count;
  }

  // Between two lines that stayed, each new line is matched with the first old one that it rewords.
  const places = [...alike.values(), earlier.length];
  let [next, stayed] = [0, 0];
  let unplaced: Line[] = [];
  for (const [at, line] of later.entries()) {
    const open = earlier.slice(next, Math.min(places[stayed] ?? 0, next + REACH));
    const ahead = alike.has(at) ? -1 : open.findIndex((old) => rewords(old, line));
    const found = alike.get(at) ?? (ahead < 0 ? null : next + ahead);
    if (alike.has(at)) stayed++;
    if (found === null) {
      unplaced.push(line);
      continue;
    }
    side.added.set(found, unplaced);
    side.kept.set(found, line);
    [next, unplaced] = [found + 1, []];
  }
  side.added.set(earlier.length, unplaced);
  return side;
}

/** A line of the outcome, and the lines that it stands for in each version. */
interface Merged {
  text: string;
  sources: Line[];
  earlier?: Line;
}

const alone = (line: Line): Merged => ({ text: line.text, sources: [line] });

/** Rows added to a list or a table come first, to stay next to it, and new blocks after them. */
function mergeAdded(theirs: Line[], mine: Line[]): Merged[] {
  const split = (lines: Line[]): [rows: Line[], blocks: Line[]] => {
    const firstBlock = lines.findIndex(({ gap }) => gap !== '\n');
    return firstBlock < 0 ? [lines, []] : [lines.slice(0, firstBlock), lines.slice(firstBlock)];
  };
  const [[theirRows, theirBlocks], [myRows, myBlocks]] = [split(theirs), split(mine)];
  return [...union(theirRows, myRows, isNever), ...union(theirBlocks, myBlocks, isNever)];
}

function reworded(earlier: Line, versions: Line[], removes: boolean): string {
  const changed = [...new Set(versions.map(({ text }) => text))].filter(
    (text) => text !== earlier.text,
  );
  if (changed.length < (removes ? 2 : 1)) return changed[0] ?? earlier.text;
  return (
    openingOf(earlier.text) + mergeWords(bodyOf(earlier.text), changed.map(bodyOf), { removes })
  );
}

/** With no common past, neither can be said to have removed a word. */
function union(theirs: Line[], mine: Line[], rewords = isRewording): Merged[] {
  const { kept, added } = sideOf(theirs, mine, rewords);
  return [...theirs, null].flatMap((line, place) => {
    const version = kept.get(place);
    const before = (added.get(place) ?? []).map(alone);
    if (!line) return before;
    if (!version) return [...before, alone(line)];
    return [...before, { text: reworded(line, [version], false), sources: [line, version] }];
  });
}

function gapBetween(above: Merged, below: Merged): string {
  const gaps = below.sources
    .filter((line) => line.above && above.sources.includes(line.above))
    .map(({ gap }) => gap);
  const gap = gaps.find((each) => each !== below.earlier?.gap) ?? gaps[0];
  if (gap) return gap;
  const [upper, lower] = [above.sources[0], below.sources[0]];
  const isOneBlock = upper && lower && kindOf(lower) !== '' && kindOf(upper) === kindOf(lower);
  return isOneBlock && (lower.gap === '\n' || /^[^|>]/.test(kindOf(lower))) ? '\n' : '\n\n';
}

function mergeLines(base: Line[], theirLines: Line[], myLines: Line[]): Merged[] {
  const [theirs, mine] = [sideOf(base, theirLines), sideOf(base, myLines)];
  if (theirs.kept.size === 0 || mine.kept.size === 0) return union(theirLines, myLines);
  return [...base, null].flatMap((earlier, place) => {
    const added = mergeAdded(theirs.added.get(place) ?? [], mine.added.get(place) ?? []);
    const sources = [theirs, mine].flatMap(({ kept }) => kept.get(place) ?? []);
    // A line that one side removed stays only if the other wrote in it.
    const stays = sources.length === 2 || sources.some(({ text }) => text !== earlier?.text);
    if (!earlier || !stays) return added;
    return [...added, { text: reworded(earlier, sources, true), sources, earlier }];
  });
}

/**
 * One text with the changes of both. Where both changed the same words, both wordings stand.
 * Texts with little in common follow one another whole.
 */
export function mergeTexts(base: string, theirs: string, mine: string): string {
  return mergeLines(linesOf(base), linesOf(theirs), linesOf(mine))
    .map((line, index, lines) => {
      const above = lines[index - 1];
      return (above ? gapBetween(above, line) : '') + line.text;
    })
    .join('');
}
