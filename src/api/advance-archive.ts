import { createArchive, type Archive } from '../squash/archive.ts';
import { differsOnlyInText, withRewritten } from '../squash/rewrite.ts';
import type { Snapshot } from './snapshot.ts';
import { toArchive, toMatch, toPlayer, toTournament } from './to-model.ts';

function merged<Key, Value extends { id: Key }>(
  held: ReadonlyMap<Key, Value>,
  changed: Value[],
  removed: Key[],
): Map<Key, Value> {
  const all = new Map(held);
  for (const key of removed) all.delete(key);
  for (const value of changed) all.set(value.id, value);
  return all;
}

/** An archive brought up to date by the reply to `?since=`. Edits to text alone cost next to nothing. */
export function advanceArchive(archive: Archive, changes: Snapshot): Archive {
  if (changes.since === null) return toArchive(changes);
  const { removed } = changes;
  const tournaments = merged(
    archive.tournaments,
    changes.tournaments.map(toTournament),
    removed.tournaments,
  );
  const matches = changes.matches.map((record) =>
    toMatch(record, tournaments.get(record.tourn_id)?.suddenDeath),
  );

  const isTextOnly =
    [changes.players, changes.tournaments, ...Object.values(removed)].every(
      ({ length }) => length === 0,
    ) &&
    matches.every((match) => {
      const before = archive.matches.get(match.id);
      return before && differsOnlyInText(before, match);
    });
  if (isTextOnly) return withRewritten(archive, matches);

  return createArchive({
    players: [
      ...merged(archive.players, changes.players.map(toPlayer), removed.players).values(),
    ].sort((a, b) => (a.id < b.id ? -1 : 1)),
    tournaments: [...tournaments.values()],
    matches: [...merged(archive.matches, matches, removed.matches).values()],
  });
}
