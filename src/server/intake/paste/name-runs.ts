import { LIMITS } from '../../../api/limits.ts';
import { looksLikeName } from '../../../squash/players/names.ts';
import { textsOf, type Token } from './tokens.ts';

/** Neighbouring words, which may be a name. `end` is one past its last token. */
export interface NameRun {
  start: number;
  end: number;
  words: string[];
  /** Written as "One, Ann". */
  isTurned?: true;
}

const AFTER_A_NAME: (Token['kind'] | undefined)[] = ['country', 'beat', 'lost', 'versus', 'game'];

function plainRuns(tokens: Token[]): NameRun[] {
  const runs: NameRun[] = [];
  for (let start = 0; start < tokens.length; start++) {
    let end = start;
    while (tokens[end]?.kind === 'word') end++;
    if (end > start) runs.push({ start, end, words: textsOf(tokens.slice(start, end), 'word') });
    start = end;
  }
  return runs;
}

export function nameRuns(tokens: Token[]): NameRun[] {
  const plain = plainRuns(tokens);
  const runs: NameRun[] = [];
  for (const run of plain) {
    const { start, end, words } = run;
    const last = runs.at(-1);
    const joint = last?.end === start - 1 ? tokens[last.end]?.text : undefined;
    // Between two names alone, a spaced hyphen means "against".
    const isSecondBarrel =
      plain.length > 2 && words.length === 1 && AFTER_A_NAME.includes(tokens[end]?.kind);
    if (last && joint === ',') {
      Object.assign(last, { end, words: [...words, ...last.words], isTurned: true });
    } else if (last && joint === '-' && isSecondBarrel && last.words.length > 1) {
      Object.assign(last, { end, words: [...last.words, '-', ...words] });
    } else runs.push(run);
  }
  return runs;
}

const hasCapital = (text = ''): boolean => /\p{Lu}/u.test(text);

/** Where names have capitals, one that ends in a small word has run on into prose. */
export function areNames(runs: NameRun[]): boolean {
  const usesCapitals = runs.some(({ words }) => hasCapital(words.join('')));
  return runs.every(({ words, isTurned }) => {
    const [name, last] = [words.join(' '), words.at(-1) ?? ''];
    const runsOn = usesCapitals && /\p{Ll}/u.test(last) && !hasCapital(last);
    return (
      name.length <= LIMITS.nameCharacters &&
      looksLikeName(name) &&
      !runsOn &&
      isTurned === runs[0]?.isTurned
    );
  });
}

const isShouted = (word: string): boolean => /^\p{Lu}{3,}$/u.test(word);

/** A word beside a whole name that ends a sentence, or is in capitals where the opponent's has none. */
export function oddWordIn({ words }: NameRun, opponent: NameRun): string | undefined {
  if (words.length < 3) return undefined;
  const shouted = opponent.words.some(isShouted) ? [] : words.filter(isShouted);
  if (shouted.length > 0 && words.length - shouted.length > 1) return shouted.join(' ');
  return words.slice(0, -1).find((word) => /^\p{L}{5,}\.$/u.test(word));
}
