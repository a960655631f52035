import type { Store } from '../db/store.ts';
import { playersIn, renamePlayers } from './named-players.ts';
import { differences, parsed, type Versions } from './revert.ts';
import type { Row } from './rows.ts';
import type { Change } from './tables.ts';

type PutBack = (table: string, row: Row) => Row;

/** A merge or a split puts one player for another. Undefined if this row does not show which. */
function swapIn(table: string, earlier: Row, later: Row, siteUrl?: string): PutBack | undefined {
  const named = (row: Row): Set<string> =>
    playersIn(table, row, (...given) => renamePlayers(...given, siteUrl));
  const [gone, ...alsoGone] = named(earlier).difference(named(later));
  const [come, ...alsoCome] = named(later).difference(named(earlier));
  if (!gone || !come || alsoGone.length + alsoCome.length > 0) return undefined;
  return (table, row) => renamePlayers(table, row, (id) => (id === come ? gone : id), siteUrl);
}

/** Putting the player back works on a row that has been edited too, such as by a result. */
export function withPlayerPutBack(table: string, versions: Versions, siteUrl?: string): Versions {
  const { earlier, later, present } = versions;
  const back = swapIn(table, earlier, later, siteUrl);
  if (!back || wouldBeTwice(table, versions)) return versions;
  return { earlier, later: back(table, later), present: back(table, present) };
}

/** Whether the player who was taken out of a row has come into it again by another way. */
export function wouldBeTwice(table: string, { earlier, later, present }: Versions): boolean {
  const gone = playersIn(table, earlier).difference(playersIn(table, later));
  return !gone.isDisjointFrom(playersIn(table, present));
}

/** A place in a draw goes back with the matches that it has led to since, as if they had moved too. */
export function withLaterRounds(store: Store, changes: Change[], siteUrl?: string): Change[] {
  const known = new Set(changes.flatMap(({ table, key }) => (table === 'matches' ? key : [])));
  const rounds = changes.flatMap(({ entryId, table, key, earlier, later }) => {
    const back =
      table === 'tournaments' && swapIn(table, parsed(earlier, {}), parsed(later, {}), siteUrl);
    if (!back) return [];
    const lastOld = store.history.lastMatchBefore(entryId);
    return store.matches.ofTournament(Number(key)).flatMap(({ id }) => {
      if (id <= lastOld || known.has(id)) return [];
      const row = store.rows.get('matches', { id })!;
      const [earlier, later] = [JSON.stringify(back('matches', row)), JSON.stringify(row)];
      return earlier === later ? [] : { entryId, table: 'matches', key: id, earlier, later };
    });
  });
  return [...changes, ...rounds];
}

/** Whether a player is as an import added her, but for taking in others whom it added. */
export function onlyTookIn(present: Row, added: Row, mergedAway: Row[]): boolean {
  const list = (cell: Row[string]): Row[string][] => parsed(cell, []);
  const [aliases, formerIds] = [list(present.aliases), list(present.former_ids)];
  const others = mergedAway.filter(({ name }) => aliases.includes(name));
  const parts = [added, ...others];
  const names = parts.flatMap((part) => [part.name, ...list(part.aliases)]);
  const isTakenIn = (column: string): boolean => {
    if (column === 'aliases') return aliases.every((alias) => names.includes(alias));
    if (column === 'former_ids')
      return formerIds.every((id) => mergedAway.some((p) => p.id_name === id));
    return !added[column] && others.some((other) => other[column] === present[column]);
  };
  return others.length > 0 && differences(added, present).every(isTakenIn);
}
