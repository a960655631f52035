import { isAbbreviated, nameKey, nameWords } from '../../../squash/players/names.ts';
import type { IncomingMatch, Side } from '../rows/incoming.ts';
import type { PlayerCandidate } from './players.ts';

interface Appearance {
  row: IncomingMatch;
  opponent: string;
}

/** Who a text names, and where. It tells two sisters from two spellings of one player. */
export class NamedPlayers {
  readonly #appearances = new Map<string, Appearance[]>();
  readonly #firstNames = new Set<string>();

  constructor(rows: IncomingMatch[]) {
    for (const row of rows) {
      const [one, two] = row.entrants;
      this.#note(one.name, { row, opponent: nameKey(two.name) });
      this.#note(two.name, { row, opponent: nameKey(one.name) });
    }
  }

  /** As in a headline above the results: "Ann 3-0 Bea". */
  isFirstNameOnly(name: string): boolean {
    return this.#firstNames.has(nameKey(name));
  }

  /** Whether the text names this candidate in full as well, so that a name like hers is another's. */
  rulesOut(candidate: PlayerCandidate, row: IncomingMatch, side: Side): boolean {
    const { name } = row.entrants[side];
    if (candidate.fit === 'exact' || [name, candidate.player.name].some(isAbbreviated))
      return false;
    return candidate.fit === 'near'
      ? this.#appearancesOf(candidate).length > 0
      : this.isBusy(candidate, row, side);
  }

  /** Whether she is this name's opponent, or plays someone else in the same round. */
  isBusy(candidate: PlayerCandidate, row: IncomingMatch, side: Side): boolean {
    const opponent = nameKey(row.entrants[side === 0 ? 1 : 0].name);
    return this.#appearancesOf(candidate).some(
      (hers) =>
        hers.row === row ||
        (row.round !== undefined && hers.row.round === row.round && hers.opponent !== opponent),
    );
  }

  #appearancesOf({ player }: PlayerCandidate): Appearance[] {
    return this.#appearances.get(nameKey(player.name)) ?? [];
  }

  #note(name: string, appearance: Appearance): void {
    const key = nameKey(name);
    this.#appearances.set(key, [...(this.#appearances.get(key) ?? []), appearance]);
    const [first, surname] = nameWords(name);
    if (first && surname) this.#firstNames.add(first);
  }
}
