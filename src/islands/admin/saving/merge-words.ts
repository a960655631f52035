import { diffArrays } from 'diff';

/** Past this many changed words two lines are not versions of one, and comparing them is slow. */
const MAX_EDITS = 1_500;
const SHARE_OF_A_VERSION = 0.5;

/** Each word takes the space before it. */
const wordsOf = (line: string): string[] => line.match(/\s*\S+/g) ?? [];

interface Edits {
  /** Places among the earlier words. */
  removed: Set<number>;
  /** By the place of the earlier word that they go before. */
  added: Map<number, string>;
}

/** Null if too little of the earlier line is left for its words to mark places. */
function editsOf(earlier: string[], later: string[]): Edits | null {
  const parts = diffArrays(earlier, later, {
    maxEditLength: MAX_EDITS,
    comparator: (a, b) => a.trimStart() === b.trimStart(),
  });
  if (!parts || earlier.length === 0) return null;
  const edits: Edits = { removed: new Set(), added: new Map() };
  let place = 0;
  for (const { added, removed, value } of parts) {
    if (added) edits.added.set(place, value.join(''));
    if (removed) value.forEach((_, index) => edits.removed.add(place + index));
    if (!added) place += value.length;
  }
  return edits.removed.size <= earlier.length * (1 - SHARE_OF_A_VERSION) ? edits : null;
}

export function isVersionOf(earlier: string, later: string): boolean {
  return editsOf(wordsOf(earlier), wordsOf(later)) !== null;
}

/** One line with the changes of all its versions. Where two changed the same words, both stand. */
export function mergeWords(earlier: string, versions: string[], { removes = true } = {}): string {
  const words = wordsOf(earlier);
  const sides = versions.flatMap((version) => editsOf(words, wordsOf(version)) ?? []);
  return [...words, '']
    .flatMap((word, place) => [
      ...new Set(sides.map(({ added }) => added.get(place))),
      !(removes && sides.some(({ removed }) => removed.has(place))) && word,
    ])
    .filter((piece): piece is string => Boolean(piece))
    .map((piece, index) => (index === 0 || /^\s/.test(piece) ? piece : ` ${piece}`))
    .join('');
}
