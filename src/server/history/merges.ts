import { playersIn, renamePlayers } from './named-players.ts';
import { differences, parsed, type Versions } from './revert.ts';
import type { Row } from './rows.ts';

/**
 * A merge or a split puts one player for another. Putting the first back works on a row that has
 * been edited since too, such as a fixture that now has a result.
 */
export function withPlayerPutBack(table: string, versions: Versions, siteUrl?: string): Versions {
  const named = (row: Row): Set<string> =>
    playersIn(table, row, (...given) => renamePlayers(...given, siteUrl));
  const [before, after] = [named(versions.earlier), named(versions.later)];
  const [[gone, ...alsoGone], [come, ...alsoCome]] = [
    before.difference(after),
    after.difference(before),
  ];
  if (!gone || !come || alsoGone.length + alsoCome.length > 0) return versions;
  const back = (row: Row): Row =>
    renamePlayers(table, row, (id) => (id === come ? gone : id), siteUrl);
  return { ...versions, later: back(versions.later), present: back(versions.present) };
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
