import type { DrawName } from '../model.ts';
import { remembered } from '../remember.ts';

export const DRAW_TITLES: Record<DrawName, string> = { men: 'Men’s', women: 'Women’s' };

const SMALL_NUMBERS = 'no one two three four five six seven eight nine'.split(' ');
const ORDINALS = 'first second third fourth fifth sixth seventh'.split(' ');

const inFigures = remembered((count: number): string => count.toLocaleString('en-GB'));

/** Words up to nine, figures from 10, as a newspaper has it. */
export function numberInWords(count: number): string {
  return SMALL_NUMBERS[count] ?? inFigures(count);
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${numberInWords(count)} ${count === 1 ? one : many}`;
}

export function times(count: number): string {
  return ['never', 'once', 'twice'][count] ?? `${numberInWords(count)} times`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A, B and C. */
export function listed(items: readonly string[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}

/** A round as it reads inside a sentence: "semi-final", "second qualifying round". */
export const roundInWords = remembered((round: string): string => {
  const [, stage, number] = /^(.*Round) (\d)$/.exec(round) ?? [];
  if (stage) return `${ORDINALS[Number(number) - 1]} ${stage.toLowerCase()}`;
  return round
    .toLowerCase()
    .replace(/^(semi|quarter) /, '$1-')
    .replace('third place', 'third-place match');
});

/** Never 0 or 100, and the same whichever player is listed first. */
export function wholePercent(chance: number): number {
  const favourite = Math.min(99, Math.round(100 * Math.max(chance, 1 - chance)));
  return chance >= 0.5 ? favourite : 100 - favourite;
}
