import { firstNameFirst, nameKey, nameWords, usualName, withinEdits, type Named } from './names.ts';

/** How a name fits a player: in full, in another order, cut to a surname or initial, or with a slip. */
export type Fit = 'exact' | 'reordered' | 'short' | 'near';

export interface Candidate<Player> {
  player: Player;
  fit: Fit;
}

export interface Resolution<Player> {
  /** `doubtful` also covers a lone near match: that is a question, never an answer. */
  status: 'found' | 'doubtful' | 'new';
  candidates: Player[];
}

const MAX_CANDIDATES = 8;

interface Spelling {
  key: string;
  first: string;
  /** What is left after the first word, the first two, and so on. */
  surnames: string[];
  sorted: string;
}

const LONG_NAME = 8;

function spellingOf(name: string): Spelling {
  const words = nameWords(name);
  return {
    key: nameKey(name),
    first: words[0] ?? '',
    surnames: words.slice(1).map((_, index) => words.slice(index + 1).join('')),
    sorted: words.toSorted().join(' '),
  };
}

/** Names that are alike share at least one of these. */
function handlesOf({ key, first, surnames, sorted }: Spelling): string[] {
  return [key, sorted, first, ...surnames, ...surnames.map((surname) => `${first[0]} ${surname}`)];
}

/** A word that more players share than this tells nothing, and would be slow to follow. */
const COMMON_HANDLE = 100;

function fitOf(typed: Spelling, known: Spelling): Fit | undefined {
  if (!typed.first || !known.first) return undefined;
  if (typed.sorted === known.sorted) return 'reordered';
  const isShort =
    known.surnames.includes(typed.key) ||
    (known.first.startsWith(typed.first) && known.surnames.includes(typed.surnames[0] ?? ''));
  if (isShort) return 'short';
  // Two letters make another short first name, as with Mo and Max, and not a slip.
  const mayHaveTwo =
    typed.key.length > LONG_NAME &&
    (typed.first.length > 4 || withinEdits(typed.first, known.first, 1));
  const isLonger =
    typed.first.startsWith(known.first) && typed.surnames.includes(known.surnames[0] ?? '');
  return isLonger || withinEdits(typed.key, known.key, mayHaveTwo ? 2 : 1) ? 'near' : undefined;
}

/** A name that is someone's in full is nobody else's abbreviation. */
export function bestFits<Each extends { fit: Fit }>(candidates: Each[]): Each[] {
  const exact = candidates.filter(({ fit }) => fit === 'exact');
  return exact.length > 0 ? exact : candidates;
}

export function resolutionOf<Player>(candidates: Candidate<Player>[]): Resolution<Player> {
  const best = bestFits(candidates);
  const players = best.slice(0, MAX_CANDIDATES).map(({ player }) => player);
  if (best.length === 0) return { status: 'new', candidates: [] };
  const isFound = best.length === 1 && best[0]?.fit === 'exact';
  return { status: isFound ? 'found' : 'doubtful', candidates: players };
}

/** Tells which player a written name means. */
export class NameResolver<Player extends Omit<Named, 'id'>> {
  readonly #idOf: (player: Player) => string;
  readonly #byId = new Map<string, Player>();
  readonly #byKey = new Map<string, Player[]>();
  readonly #byHandle = new Map<string, Set<Player>>();
  readonly #spellings = new Map<Player, Spelling[]>();

  constructor(players: Iterable<Player>, idOf: (player: Player) => string) {
    this.#idOf = idOf;
    for (const player of players) this.add(player);
  }

  add(player: Player): void {
    this.#byId.set(this.#idOf(player), player);
    for (const name of [player.name, ...player.aliases]) this.addSpelling(player, name);
  }

  addSpelling(player: Player, name: string): void {
    const spelling = spellingOf(name);
    this.#spellings.set(player, [...(this.#spellings.get(player) ?? []), spelling]);
    const namesakes = this.#byKey.get(spelling.key) ?? [];
    if (!namesakes.includes(player)) this.#byKey.set(spelling.key, [...namesakes, player]);
    for (const handle of handlesOf(spelling)) {
      this.#byHandle.set(handle, (this.#byHandle.get(handle) ?? new Set<Player>()).add(player));
    }
  }

  /** Those whose id, name or alias this is, in any spelling. It looks up, where `candidates` searches. */
  named(text: string): Player[] {
    const withId = this.#byId.get(text);
    if (withId) return [withId];
    const spelt = (name: string): Player[] | undefined => this.#byKey.get(nameKey(name));
    return spelt(text) ?? spelt(firstNameFirst(text)) ?? spelt(usualName(text.split(' '))) ?? [];
  }

  /** Everyone whom the name fits at all. */
  candidates(text: string): Candidate<Player>[] {
    return this.#fitting(text, this.#spellings.keys());
  }

  /** The candidates who share a word with the name: quick enough for every new name of a long file. */
  lookalikes(text: string): Candidate<Player>[] {
    const sharing = handlesOf(spellingOf(text)).flatMap((handle) => {
      const players = this.#byHandle.get(handle);
      return players && players.size <= COMMON_HANDLE ? [...players] : [];
    });
    return this.#fitting(text, new Set(sharing));
  }

  #fitting(text: string, players: Iterable<Player>): Candidate<Player>[] {
    const [typed, named] = [spellingOf(text), this.named(text)];
    const found: Candidate<Player>[] = [];
    for (const player of players) {
      const fits = (this.#spellings.get(player) ?? []).map((known) => fitOf(typed, known));
      const loosely = fits.includes('reordered') ? 'reordered' : fits.find(Boolean);
      const fit = named.includes(player) ? 'exact' : loosely;
      if (fit) found.push({ player, fit });
    }
    return found;
  }

  resolve(text: string): Resolution<Player> {
    return resolutionOf(this.candidates(text));
  }
}
