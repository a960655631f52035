import type { BestOf } from '../model.ts';
import { type Named, nameWords } from '../players/names.ts';

/** Alone, these name nobody. */
const PARTICLES = new Set(['el', 'al', 'de', 'da', 'di', 'van', 'von', 'der', 'le', 'la', 'bin']);
const BEATS = /\s(?:to beat|beats?|bt\.?|def\.?|over|to edge|edges)\s/i;
/** The player named beside these may be the loser, so no winner is guessed. */
const DENIES = /\b(?:to lose|will lose|loses|not|won['’]t|can['’]t|cannot)\b/i;
const LENGTHS: Record<BestOf, Record<string, string>> = {
  3: { 2: '2-0', two: '2-0', 3: '2-1', three: '2-1' },
  5: { 3: '3-0', three: '3-0', 4: '3-1', four: '3-1', 5: '3-2', five: '3-2' },
};

/** Every run of neighbouring words, joined, so that El Sherbini meets ElSherbini. */
function wordRuns(words: string[]): string[] {
  return words.flatMap((_, start) =>
    words
      .slice(start, start + 4)
      .map((_, length) => words.slice(start, start + length + 1).join('')),
  );
}

function namesOf(player: Named): Set<string> {
  return new Set(
    [player.name, ...player.aliases].flatMap((name) => {
      const words = nameWords(name);
      const runs = wordRuns(words).filter((run) => run === words[0] || !PARTICLES.has(run));
      return [...runs, ...wordRuns(words.slice(1)).map((run) => [...(words[0] ?? '')][0] + run)];
    }),
  );
}

function namedPlayer(text: string, one: Named, two: Named): Named | null {
  const runs = wordRuns(nameWords(text));
  const [ofOne, ofTwo] = [namesOf(one), namesOf(two)];
  const namesOne = runs.some((run) => ofOne.has(run) && !ofTwo.has(run));
  const namesTwo = runs.some((run) => ofTwo.has(run) && !ofOne.has(run));
  if (!namesOne && !namesTwo) {
    // One name may lie wholly inside the other, and then has no word of its own.
    const [whole, other] = [one, two].filter(({ name }) => runs.includes(nameWords(name).join('')));
    return whole && !other ? whole : null;
  }
  if (namesOne && namesTwo) return null;
  return namesOne ? one : two;
}

export interface ReadPick {
  winnerId: string;
  games: string | null;
}

/** Reads `3-1 One`, `One in five` or `One to beat Two`. Null unless it names one winner. */
export function readPick(
  text: string,
  one: Named,
  two: Named,
  bestOf: BestOf = 5,
): ReadPick | null {
  const length = /\bin (two|three|four|five|[2-5])\b/i.exec(text);
  const [winnerPart = ''] = text.replace(length?.[0] ?? '', ' ').split(BEATS);
  const winner = namedPlayer(winnerPart, one, two);
  if (!winner || DENIES.test(winnerPart)) return null;

  const score = /(?:^|\D)([0-3])\s*[-–—/:]\s*([0-3])(?!\d)/.exec(text);
  const [low = 0, high = 0] = [Number(score?.[1] ?? 0), Number(score?.[2] ?? 0)].sort();
  const games =
    high >= 2 && high > low ? `${high}-${low}` : LENGTHS[bestOf][length?.[1]?.toLowerCase() ?? ''];
  return { winnerId: winner.id, games: games ?? null };
}
