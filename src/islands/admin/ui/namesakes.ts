import type { TournamentRecord } from '../../../api/records/tournament.ts';
import { nameKey } from '../../../squash/players/names.ts';
import { shortDay } from '../../../views/dates.ts';
import { dotted } from './billing.ts';

/** By id, "1 of 2" and the like for each record that shares its name, in the order given. */
export function namesakeNumbers<Item, Id>(
  items: Item[],
  idAndName: (item: Item) => [Id, string],
): Map<Id, string> {
  const byName = Map.groupBy(items.map(idAndName), ([, name]) => nameKey(name) || name);
  return new Map(
    [...byName.values()]
      .filter((group) => group.length > 1)
      .flatMap((group) => group.map(([id], index) => [id, `${index + 1} of ${group.length}`])),
  );
}

/** By id, what tells apart the tournaments that share a name and a year. */
export function tournamentNotes(tournaments: TournamentRecord[]): Map<number, string> {
  const numbers = namesakeNumbers(
    tournaments.toSorted((a, b) => a.tourn_id - b.tourn_id),
    ({ tourn_id, name, end_date }) => [tourn_id, `${name} ${end_date.slice(0, 4)}`],
  );
  return new Map(
    tournaments
      .filter(({ tourn_id }) => numbers.has(tourn_id))
      .map(({ tourn_id, end_date }) => [
        tourn_id,
        dotted(`ends ${shortDay(end_date)}`, `namesake ${numbers.get(tourn_id)}`),
      ]),
  );
}
