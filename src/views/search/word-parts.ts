// The reader's browser runs this too.
import { PATHS } from '../../site/paths.ts';

/**
 * Each word, and where it is written: a match by its id, an article by the negative of its own.
 * A word has a row for each year whose matches have it, and articles count as the year 0.
 */
export type WrittenWords = [word: string, year: number, ...places: number[]][];

export const WORD_PARTS = 13;

/** By first letter, so that a reader fetches one small file for a word, however it ends. */
export const partOf = (word: string): number => word.codePointAt(0)! % WORD_PARTS;

export const wordsPath = (part: number): string => `${PATHS.search}/words/${part}.json`;

/** Leaves out the shortest words, and the figures of any score. */
export const isIndexed = (word: string): boolean =>
  word.length >= (/^[a-z\d]+$/.test(word) ? 3 : 2);
