import type { PasteDoubt } from '../../../api/records/paste.ts';
import type { ImportProblem } from '../../../api/records/import.ts';
import { placeOf, type IncomingMatch } from '../rows/incoming.ts';

const SKIP = { value: 'skip', label: 'Skip this line' };

/** The doubts about one line, with the answers that the owner has given. */
export class Questions {
  readonly doubts: PasteDoubt[] = [];
  readonly #line: number;
  readonly #place: string;
  readonly #answers: Record<string, string>;

  constructor(read: Pick<IncomingMatch, 'line' | 'part'>, answers: Record<string, string> = {}) {
    this.#line = read.line;
    this.#place = placeOf(read);
    this.#answers = answers;
  }

  get isSkipped(): boolean {
    return this.doubts.some(({ chosen }) => chosen === SKIP.value);
  }

  get isSettled(): boolean {
    return !this.isSkipped && this.doubts.every(({ chosen }) => chosen !== null);
  }

  /** The meaning of the choice made; undefined until one is, or if it is to skip the line. */
  ask<Meaning>(
    topic: string,
    question: string,
    options: { value: string; label: string; meaning: Meaning }[],
  ): Meaning | undefined {
    if (this.isSkipped) return undefined;
    const key = `${this.#place}:${topic}`;
    const choices = [...options.map(({ value, label }) => ({ value, label })), SKIP];
    const chosen = choices.find(({ value }) => value === this.#answers[key])?.value ?? null;
    this.doubts.push({ key, line: this.#line, question, choices, chosen });
    return options.find(({ value }) => value === chosen)?.meaning;
  }
}

/** Each unanswered doubt in words, with its choices. */
export function openDoubts(doubts: PasteDoubt[]): ImportProblem[] {
  return doubts
    .filter(({ chosen }) => chosen === null)
    .map(({ line, question, choices }) => {
      const labels = choices.slice(0, -1).map(({ label }) => label);
      return { line, message: `${question} It could be: ${labels.join('; ')}.` };
    });
}
