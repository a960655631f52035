import type { Tap } from '../../api/records/note.ts';
import type { Store } from '../db/store.ts';

/** A merge replaces no player, so a tap made before it names the one who stayed. */
export function afterMerges({ players }: Store, tap: Tap): Tap {
  const present = (id: string): string =>
    (players.get(id) ?? players.successorOf(id))?.id_name ?? id;
  return {
    ...tap,
    pair: tap.pair.split(' ').map(present).sort().join(' '),
    pick: tap.pick && { ...tap.pick, winner: present(tap.pick.winner) },
  };
}
