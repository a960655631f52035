import type { DrawRecord } from '../../../../api/records/tournament.ts';
import { groupTitle } from '../../../../squash/draws/groups/schedule.ts';
import type { MayOverwrite } from './overwrite.ts';

type Groups = DrawRecord['groups'];

/** The stored groups, filled or replaced by an article's. Undefined if the owner keeps others. */
export function groupsToSave(
  line: number,
  given: Groups,
  stored: Groups,
  nameOf: (idName: string) => string,
  mayOverwrite: MayOverwrite,
): Groups | undefined {
  const others = [...stored];
  const paired = given.map((group) => {
    const sharing = others.findIndex(({ players }) =>
      players.some((id) => group.players.includes(id)),
    );
    const index = sharing === -1 ? others.findIndex(({ name }) => name === group.name) : sharing;
    return { group, own: index === -1 ? undefined : others.splice(index, 1)[0] };
  });
  const inTheWay = (group: Groups[number]): boolean =>
    given.length > 1 ||
    given.some(({ players }) => players.some((id) => group.players.includes(id)));
  const agrees =
    paired.every(({ group, own }) =>
      (own?.players ?? []).every((id) => group.players.includes(id)),
    ) && others.filter(inTheWay).every(({ players }) => players.length === 0);
  const inWords = (groups: Groups): string =>
    groups
      .map(({ name, players }) => `${groupTitle(name)} (${players.map(nameOf).join(', ')})`)
      .join(' and ');
  if (
    !agrees &&
    !mayOverwrite({ line, of: 'place', yours: inWords(stored), theirs: inWords(given) })
  )
    return undefined;
  // The owner's names and order stay, as the order decides who meets whom in each round.
  const filled = new Map(
    paired.map(({ group, own = group }) => {
      const staying = own.players.filter((id) => group.players.includes(id));
      return [own, { name: own.name, players: [...new Set([...staying, ...group.players])] }];
    }),
  );
  return [...new Set([...stored, ...filled.keys()])].flatMap(
    (group) => filled.get(group) ?? (inTheWay(group) ? [] : group),
  );
}
