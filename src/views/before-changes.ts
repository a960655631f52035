import type { Snapshot } from '../api/records/snapshot.ts';
import { createArchive } from '../squash/archive.ts';
import type { Site } from './site.ts';

function copies<Id, Value>(records: ReadonlyMap<Id, Value>, ids: Id[]): Value[] {
  return [...new Set(ids)].flatMap((id) =>
    records.has(id) ? { ...(records.get(id) as Value) } : [],
  );
}

/** A copy of as much of a site as the changes name, to compare with once it has changed in place. */
export function beforeChanges(site: Site, changes: Snapshot): Site {
  const { archive } = site;
  const { removed } = changes;
  const playerIds = [...changes.players.map(({ id_name }) => id_name), ...removed.players];
  const matches = copies(archive.matches, [
    ...changes.matches.map(({ id }) => id),
    ...removed.matches,
    // One match shows that a player had a career.
    ...playerIds.flatMap((id) => archive.careerOf(id)[0]?.id ?? []),
  ]);
  const entrantIds = matches.flatMap(({ one, two }) => [one.playerId, two.playerId]);
  const tournamentIds = [
    ...changes.tournaments.map(({ tourn_id }) => tourn_id),
    ...removed.tournaments,
  ];
  return {
    ...site,
    settings: { ...site.settings },
    venueDays: { ...site.venueDays },
    archive: createArchive({
      players: copies(archive.players, [...playerIds, ...entrantIds]),
      tournaments: copies(archive.tournaments, tournamentIds),
      matches,
      rankings: archive.rankings,
    }),
  };
}
