import { badField } from '../../api/errors.ts';
import type { EarlierRecordInput } from '../../api/records/player.ts';
import type { Archive } from '../../squash/archive.ts';
import { headToHead } from '../../squash/players/head-to-head.ts';
import { knownPlayer } from '../db/saved.ts';
import type { Store } from '../db/store.ts';

/** What is left of a pair's whole record once the archive's meetings are taken away. */
export function beforeArchive(
  store: Store,
  archive: Archive,
  whole: EarlierRecordInput,
): EarlierRecordInput {
  const { winsOne, winsTwo } = headToHead(archive, whole.id_name_one, whole.id_name_two);

  function left(side: 'one' | 'two', archived: number): number {
    const typed = whole[`wins_${side}`];
    if (typed >= archived) return typed - archived;
    const { name } = knownPlayer(store, `id_name_${side}`, whole[`id_name_${side}`]);
    throw badField(
      `wins_${side}`,
      `${name} has won ${archived} of their meetings in this archive alone, so the true number cannot be ${typed}.`,
    );
  }
  return { ...whole, wins_one: left('one', winsOne), wins_two: left('two', winsTwo) };
}
