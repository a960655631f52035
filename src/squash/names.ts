/** Latin letters that Unicode does not split into a base letter and an accent. */
const PLAIN_LETTERS: Record<string, string> = {
  ...{ ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l' },
  ...{ đ: 'd', ð: 'd', þ: 'th', ı: 'i', ħ: 'h' },
};

/** A name's words, without case, accents or apostrophes. Other scripts keep their letters. */
export function nameWords(name: string): string[] {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f\u064b-\u065f]|\p{Variation_Selector}|[\u0640'’‘`ʼ]/gu, '')
    .replace(/[ßæœøłđðþıħ]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .split(/[^\p{L}\p{N}\p{M}]+/u)
    .filter(Boolean);
}

/** Equal for spellings of one name: ElShorbagy and El Shorbagy, Rösner and ROSNER. */
export function nameKey(name: string): string {
  return nameWords(name).join('') || name.trim();
}

export interface Named {
  id: string;
  name: string;
  aliases: readonly string[];
}

export interface PlayerSearch<P> {
  /** `ambiguous` also covers a lone near match: that is a question, never an answer. */
  status: 'found' | 'ambiguous' | 'unknown';
  candidates: P[];
}

const MAX_CANDIDATES = 8;

/** Whether the words are a surname, alone or after an initial or a shortened first name. */
function abbreviates(typed: string[], words: string[]): boolean {
  const [first = '', ...rest] = typed;
  return words.some((_, index) => {
    if (index === 0) return false;
    const surname = words.slice(index).join('');
    return surname === typed.join('') || (surname === rest.join('') && words[0]?.startsWith(first));
  });
}

export function withinEdits(a: string, b: string, edits: number): boolean {
  if (Math.abs(a.length - b.length) > edits) return false;
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const [left, right] = [a.slice(same), b.slice(same)];
  if (left === right) return true;
  if (edits === 0) return false;
  return (
    withinEdits(left.slice(1), right.slice(1), edits - 1) ||
    withinEdits(left.slice(1), right, edits - 1) ||
    withinEdits(left, right.slice(1), edits - 1)
  );
}

/** Finds a player by id, name or alias in any spelling; failing that, those who might be meant. */
export function findPlayers<P extends Named>(text: string, players: Iterable<P>): PlayerSearch<P> {
  const typed = nameWords(text);
  const key = nameKey(text);
  const reordered = typed.toSorted().join('');
  const exact: P[] = [];
  const near: P[] = [];
  for (const player of players) {
    if (player.id === text) return { status: 'found', candidates: [player] };
    const spellings = [player.name, ...player.aliases].map(nameWords);
    const isNear = (words: string[]): boolean =>
      abbreviates(typed, words) ||
      words.toSorted().join('') === reordered ||
      withinEdits(key, words.join(''), key.length > 8 ? 2 : 1);
    const isExact =
      typed.length > 0
        ? spellings.some((words) => words.join('') === key)
        : [player.name, ...player.aliases].includes(key);
    if (isExact) exact.push(player);
    else if (typed.length > 0 && spellings.some(isNear)) near.push(player);
  }
  if (exact.length === 1) return { status: 'found', candidates: exact };
  const candidates = (exact.length > 0 ? exact : near).slice(0, MAX_CANDIDATES);
  return { status: candidates.length > 0 ? 'ambiguous' : 'unknown', candidates };
}
