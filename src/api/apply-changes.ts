import type { Snapshot } from './snapshot.ts';

function merged<T, K>(records: T[], changed: T[], removed: K[], keyOf: (record: T) => K): T[] {
  if (changed.length === 0 && removed.length === 0) return records;
  const byKey = new Map(records.map((record) => [keyOf(record), record]));
  for (const key of removed) byKey.delete(key);
  for (const record of changed) byKey.set(keyOf(record), record);
  return [...byKey.values()];
}

/** A whole snapshot brought up to date by the reply to `?since=` its revision. */
export function applyChanges(snapshot: Snapshot, changes: Snapshot): Snapshot {
  if (changes.since === null) return changes;
  const { players, tournaments, matches, removed } = changes;
  return {
    ...changes,
    since: null,
    players: merged(snapshot.players, players, removed.players, (record) => record.id_name),
    tournaments: merged(
      snapshot.tournaments,
      tournaments,
      removed.tournaments,
      (record) => record.tourn_id,
    ),
    matches: merged(snapshot.matches, matches, removed.matches, (record) => record.id),
    removed: { players: [], tournaments: [], matches: [] },
  };
}
