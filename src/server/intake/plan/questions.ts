import {
  AS_STATED,
  EVERY_KIND,
  SKIP,
  type Choices,
  type Question,
} from '../../../api/records/question.ts';
import { placeOf, type Place } from '../rows/incoming.ts';

export interface Choice<Meaning> {
  value: string;
  label: string;
  meaning: Meaning;
  /** Whether this is what the answer "It is right as it stands" picks. */
  isAsStated?: boolean;
}

export interface Asking extends Place {
  /** A short word in snake case. */
  kind: string;
  /** A name or a pair. It goes in the key, so that an answer does not outlive an edit. */
  about?: string | undefined;
  question: string;
  /**
   * With `lines`, all the lines that ask it share one question, and to skip is to skip them all.
   * With `file`, it is about the whole file, and there is nothing to skip.
   */
  scope?: 'line' | 'lines' | 'file';
}

/** The answers for a file that is to be taken at its word. */
export const ALL_AS_STATED: Choices = { [EVERY_KIND]: AS_STATED };

/** What is asked about one import or paste, with the answers given so far. */
export class Questions {
  readonly #answers: Map<string, string>;
  readonly #asked = new Map<string, Question>();
  readonly #byPlace = new Map<string, Set<Question>>();
  /** The lines that an answer leaves out, by their places. */
  readonly skipped = new Map<string, Place>();

  constructor(answers: Choices = {}) {
    this.#answers = new Map(Object.entries(answers));
  }

  /** Open and answered, in the order of their lines. */
  get all(): Question[] {
    return [...this.#asked.values()].sort((a, b) => a.line - b.line);
  }

  get open(): Question[] {
    return this.all.filter(({ chosen }) => chosen === null);
  }

  isSkipped(place: Place): boolean {
    return this.skipped.size > 0 && this.skipped.has(placeOf(place));
  }

  /** Whether the line is kept, and has no open question. */
  isSettled(place: Place): boolean {
    const asked = this.#byPlace.get(placeOf(place)) ?? [];
    return [...asked].every(({ chosen }) => chosen !== null && chosen !== SKIP);
  }

  /** Also those that it shares with other lines. */
  openAt(place: Place): Question[] {
    return [...(this.#byPlace.get(placeOf(place)) ?? [])].filter(({ chosen }) => chosen === null);
  }

  /** The meaning of the choice made; undefined until one is, or if it is to skip the line. */
  ask<Meaning>(asking: Asking & { choices: Choice<Meaning>[] }): Meaning | undefined {
    const { line, part, kind, about, question, scope = 'line' } = asking;
    if (scope !== 'file' && this.isSkipped(asking)) return undefined;
    const place = placeOf(asking);
    const key = [scope === 'line' ? place : 'file', kind, ...(about ? [about] : [])].join(':');
    let asked = this.#asked.get(key);
    if (!asked) {
      const choices = asking.choices.map(({ value, label }) => ({ value, label }));
      if (scope !== 'file') {
        const label = scope === 'line' ? 'Skip this line' : 'Skip each such line';
        choices.push({ value: SKIP, label });
      }
      const asStated = asking.choices.find(({ isAsStated }) => isAsStated)?.value ?? AS_STATED;
      // A mistyped answer to this very question must not give way to a wider one.
      const chosen = (this.#answers.has(key) ? [key] : [kind, EVERY_KIND])
        .map((each) => this.#answers.get(each))
        .map((answer) => (answer === AS_STATED ? asStated : answer))
        .find((answer) => choices.some(({ value }) => value === answer));
      asked = { key, kind, line, question, choices, chosen: chosen ?? null };
      this.#asked.set(key, asked);
    }
    if (scope !== 'file')
      this.#byPlace.set(place, (this.#byPlace.get(place) ?? new Set()).add(asked));
    if (asked.chosen === SKIP) this.skipped.set(place, { line, part });
    return asking.choices.find(({ value }) => value === asked.chosen)?.meaning;
  }

  /** Asks about something odd. True once the answer is that it is right as it stands. */
  confirm(asking: Asking): boolean {
    const choices = [{ value: AS_STATED, label: 'It is right as it stands', meaning: true }];
    return this.ask({ ...asking, choices }) ?? false;
  }

  /** Before another pass. The skipped lines will not ask again, so their answers stay listed. */
  startAgain(): void {
    this.#asked.clear();
    for (const [place, asked] of this.#byPlace) {
      if (!this.skipped.has(place)) this.#byPlace.delete(place);
      else for (const each of asked) if (each.chosen !== null) this.#asked.set(each.key, each);
    }
  }
}
