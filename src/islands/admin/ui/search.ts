import type { PlayerRecord } from '../../../api/records/player.ts';
import { drawOfGender } from '../../../api/rules/record-rules.ts';
import type { DrawName } from '../../../squash/model.ts';
import { nameKey, nameWords } from '../../../squash/players/names.ts';

/**
 * Finds the items that hold every typed word, in any order, case or accents.
 * The texts are folded once here, so that a keystroke only compares.
 */
export function searchOver<Item>(
  items: Item[],
  textsOf: (item: Item) => (string | null)[],
): (typed: string) => Item[] {
  const folded = items.map((item) => ({
    item,
    text: textsOf(item)
      .map((text) => nameWords(text ?? '').join(''))
      .join(' '),
  }));
  return (typed) => {
    const words = nameWords(typed);
    return folded
      .filter(({ text }) => words.every((word) => text.includes(word)))
      .map(({ item }) => item);
  };
}

const MAX_SUGGESTIONS = 6;

export function playsIn(draw: DrawName | undefined, { gender }: PlayerRecord): boolean {
  return !draw || draw === drawOfGender(gender);
}

/** Players whose name or alias holds every typed word; first those with a word that starts so. */
export function suggestPlayers(text: string, players: PlayerRecord[]): PlayerRecord[] {
  const typed = nameWords(text);
  if (typed.length === 0) return [];
  const holdsAll = (name: string): boolean => typed.every((word) => nameKey(name).includes(word));
  const starts = ({ name }: PlayerRecord): number =>
    Number(typed.every((part) => nameWords(name).some((word) => word.startsWith(part))));
  return players
    .filter(({ name, aliases }) => [name, ...aliases].some(holdsAll))
    .sort((a, b) => starts(b) - starts(a))
    .slice(0, MAX_SUGGESTIONS);
}
