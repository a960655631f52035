import { isDeepStrictEqual } from 'node:util';
import type { RankingRecord } from '../../../api/records/ranking.ts';
import { drawOfGender } from '../../../api/rules/record-rules.ts';
import { listTitle } from '../../../squash/tour/rankings/index.ts';
import type { Store } from '../../db/store.ts';
import { toRanking } from '../../rankings/table.ts';
import { EDITED, type Undoing } from './undoing.ts';

/** A player whom the import took off a list may since have been deleted, merged or moved to the other draw. */
function withPresentPlayers({ players }: Store, list: RankingRecord): RankingRecord {
  const seen = new Set<string>();
  const entries = list.entries.filter(({ id_name }) => {
    const player = seen.has(id_name) ? undefined : players.get(id_name);
    seen.add(id_name);
    return player && drawOfGender(player.gender) === list.draw;
  });
  return { ...list, entries };
}

/** A list goes back whole or not at all, as its ranks make sense only together. */
export function undoRankings(undoing: Undoing): void {
  const { store } = undoing;
  for (const change of undoing.changes('ranking')) {
    const listIn = (entries: string): RankingRecord =>
      withPresentPlayers(store, toRanking({ key: String(change.key), entries }));
    const [earlier, later] = [listIn(change.earlier ?? '[]'), listIn(change.later)];
    const present = store.rankings.get(later);
    if (!present) continue;

    const isEdited = !isDeepStrictEqual(present.entries, later.entries);
    const reason = undoing.handOver(change) ?? (isEdited ? EDITED : undefined);
    if (reason) undoing.keep(change, `The ${listTitle(later)}`, reason);
    else if (earlier.entries.length > 0) {
      store.rankings.put(earlier);
      undoing.count('restored', change);
    } else {
      store.rankings.remove(later);
      undoing.count('removed', change);
    }
  }
}
