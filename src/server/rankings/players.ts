import { ApiError, badField } from '../../api/errors.ts';
import type { PlayerRecord } from '../../api/records/player.ts';
import { listTitle } from '../../squash/tour/rankings/index.ts';
import type { Store } from '../db/store.ts';

/* What becomes of the lists when one of their players is merged, split, deleted or changes draw. */

export function moveRanks(
  store: Store,
  kept: PlayerRecord,
  removed: PlayerRecord,
  onlyDates?: string[],
): void {
  for (const list of store.rankings.naming(removed.id_name)) {
    if (onlyDates && !onlyDates.includes(list.date)) continue;
    if (list.entries.some(({ id_name }) => id_name === kept.id_name)) {
      throw new ApiError(
        'clash',
        `They cannot be one player: each has a rank in the ${listTitle(list)}. Correct that list first.`,
      );
    }
    const entries = list.entries.map((entry) =>
      entry.id_name === removed.id_name ? { ...entry, id_name: kept.id_name } : entry,
    );
    store.rankings.put({ ...list, entries });
  }
}

/** The others keep their ranks. A list that is left empty goes too. */
export function removeRanks(store: Store, idName: string): void {
  for (const list of store.rankings.naming(idName)) {
    const entries = list.entries.filter(({ id_name }) => id_name !== idName);
    if (entries.length > 0) store.rankings.put({ ...list, entries });
    else store.rankings.remove(list);
  }
}

export function refuseOtherDrawWhileRanked(store: Store, { id_name, name }: PlayerRecord): void {
  const newest = store.rankings.naming(id_name).at(-1);
  if (!newest) return;
  throw badField(
    'gender',
    `${name} has a rank in the ${listTitle(newest)}. Take the player out of the ${newest.draw}’s lists before changing the gender.`,
  );
}
