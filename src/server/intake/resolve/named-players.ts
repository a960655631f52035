import { isAbbreviated, nameKey, nameWords } from '../../../squash/players/names.ts';
import type { IncomingEntrant, IncomingMatch } from '../rows/incoming.ts';
import type { PlayerCandidate } from './players.ts';

/** A name as a file writes it. In a draw it has a line of its own. */
export interface Mention extends Pick<IncomingEntrant, 'name' | 'idName'> {
  country?: string | undefined;
  line?: number;
}

/** Names that are all different people: those of a match, a draw or a list. */
export interface Lineup extends Pick<IncomingMatch, 'line' | 'part' | 'round' | 'exported'> {
  tournament?: IncomingMatch['tournament'];
  entrants: Mention[];
}

/** Who a file names, and where. It tells two sisters from two spellings of one player. */
export class NamedPlayers {
  readonly #rows = new Map<string, Lineup[]>();
  readonly #firstNames = new Set<string>();

  constructor(rows: Lineup[]) {
    for (const row of rows) {
      for (const { name } of row.entrants) {
        const key = nameKey(name);
        if (this.#rows.get(key)?.push(row)) continue;
        this.#rows.set(key, [row]);
        const [first, surname] = nameWords(name);
        if (first && surname) this.#firstNames.add(first);
      }
    }
  }

  /** As in a headline above the results: "Ann 3-0 Bea". */
  isFirstNameOnly(name: string): boolean {
    return this.#firstNames.has(nameKey(name));
  }

  /** Whether the file names this candidate in full as well, so that a name like hers is another's. */
  rulesOut(candidate: PlayerCandidate, row: Lineup, mention: Mention): boolean {
    if (candidate.fit === 'exact') return false;
    if (row.entrants.length > 2 && this.#rowsOf(candidate).includes(row)) return true;
    if ([mention.name, candidate.player.name].some(isAbbreviated)) return false;
    return candidate.fit === 'near'
      ? this.#rowsOf(candidate).length > 0
      : this.isBusy(candidate, row, mention);
  }

  /** Whether she is this name's opponent, or plays someone else in the same round. */
  isBusy(candidate: PlayerCandidate, row: Lineup, mention: Mention): boolean {
    const opponent = nameKey(row.entrants.find((each) => each !== mention)?.name ?? '');
    return this.#rowsOf(candidate).some(
      (hers) =>
        hers === row ||
        (row.round !== undefined &&
          hers.round === row.round &&
          hers.tournament?.name === row.tournament?.name &&
          !hers.entrants.some(({ name }) => nameKey(name) === opponent)),
    );
  }

  #rowsOf({ player }: PlayerCandidate): Lineup[] {
    return this.#rows.get(nameKey(player.name)) ?? [];
  }
}
