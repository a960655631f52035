import { isDeepStrictEqual } from 'node:util';
import type { PlayerRecord } from '../../../api/records/player.ts';
import { biographyOf } from '../../../api/rules/record-rules.ts';
import type { ImportChange } from './changes-table.ts';
import { EDITED, PARTLY_EDITED, revert, type Undoing } from './undoing.ts';

function restore(
  undoing: Undoing,
  change: ImportChange,
  earlier: PlayerRecord,
  present: PlayerRecord,
): string | undefined {
  const { players, matches, rankings } = undoing.store;
  const later = JSON.parse(change.later) as PlayerRecord;
  const { image, isWhole } = revert({ earlier, later, present }, [['name', 'aliases']]);
  if (image.gender !== present.gender && matches.ofPlayer(present.id_name).length > 0) {
    return 'The player has a match in this draw.';
  }
  if (image.gender !== present.gender && rankings.isRanked(present.id_name)) {
    return 'The player has a rank in this draw.';
  }
  if (!isDeepStrictEqual(image, present)) {
    players.put(image);
    undoing.count('restored', change);
  }
  return isWhole ? undefined : PARTLY_EDITED;
}

function removeUnused(undoing: Undoing, unedited: ImportChange[]): void {
  const { players, references } = undoing.store;
  const candidates = new Set(unedited.map(({ key }) => key));
  const staying = references.playersInUse().union(undoing.referencedBy().player);
  for (const { id_name } of players.all()) if (!candidates.has(id_name)) staying.add(id_name);
  // Whoever stays holds the opponents in their earlier records, and the loop reaches those too.
  for (const idName of staying) {
    for (const { opponent } of players.get(idName)?.earlier_records ?? []) staying.add(opponent);
  }

  for (const change of unedited) {
    const { id_name, name } = JSON.parse(change.later) as PlayerRecord;
    if (staying.has(id_name)) {
      undoing.tryAgainLater(change);
      const reason =
        'A match, pick, draw, group, ranking list, statement, text or earlier record still names this player.';
      undoing.keep(change, name, reason);
    } else {
      players.remove(id_name);
      undoing.count('removed', change);
    }
  }
}

/** Whether the player is as added, but for taking in others whom the same import added. */
function isAsAdded(
  present: PlayerRecord,
  added: PlayerRecord,
  mergedAway: PlayerRecord[],
): boolean {
  const parts = [
    added,
    ...mergedAway.filter(
      ({ name, id_name }) =>
        present.aliases.includes(name) || present.former_ids?.includes(id_name),
    ),
  ];
  const names = parts.flatMap(({ name, aliases }) => [name, ...aliases]);
  const { aliases, country, former_ids = [], ...rest } = present;
  return (
    isDeepStrictEqual({ ...added, ...rest }, added) &&
    isDeepStrictEqual(biographyOf(present), biographyOf(added)) &&
    aliases.length >= added.aliases.length &&
    aliases.every((alias) => names.includes(alias)) &&
    (added.country ? [added] : parts).some((part) => part.country === country) &&
    former_ids.every((id) => parts.some(({ id_name }) => id_name === id))
  );
}

export function undoPlayers(undoing: Undoing): void {
  const changes = [...undoing.changes('player')];
  const mergedAway = changes
    .filter(({ key, earlier }) => earlier === null && !undoing.store.players.get(String(key)))
    .map(({ later }) => JSON.parse(later) as PlayerRecord);
  const unedited: ImportChange[] = [];
  for (const change of changes) {
    const present = undoing.store.players.get(String(change.key));
    if (!present) continue;
    const handedOver = undoing.handOver(change);
    if (handedOver) undoing.keep(change, present.name, handedOver);
    else if (change.earlier !== null) {
      const reason = restore(undoing, change, JSON.parse(change.earlier) as PlayerRecord, present);
      if (reason) undoing.keep(change, present.name, reason);
    } else if (isAsAdded(present, JSON.parse(change.later) as PlayerRecord, mergedAway))
      unedited.push(change);
    else undoing.keep(change, present.name, EDITED);
  }
  removeUnused(undoing, unedited);
}
