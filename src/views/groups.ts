import { playerName, type Archive } from '../squash/archive.ts';
import { groupTable, type Standing } from '../squash/group-table.ts';
import { compareText } from '../squash/match.ts';
import type { DrawName, Tournament } from '../squash/model.ts';
import { isGroupRound, rulesOf } from '../squash/rounds.ts';

export interface GroupView {
  name: string;
  /** Alphabetical: what shows while results are hidden. */
  members: string[];
  standings: (Standing & { name: string })[];
  missing: number;
}

export function groupViews(archive: Archive, tournament: Tournament, draw: DrawName): GroupView[] {
  const { format, groups } = rulesOf(tournament, draw);
  const matches = archive
    .matchesIn(tournament.id, draw)
    .filter(({ round }) => isGroupRound(round, format));
  return groups.map(({ name, playerIds }) => {
    const { standings, missing } = groupTable(playerIds, matches, tournament.suddenDeath);
    return {
      name: /^(group|pool)\b/i.test(name) ? name : `Group ${name}`,
      members: playerIds.map((id) => playerName(archive, id)).sort(compareText),
      standings: standings.map((row) => ({ ...row, name: playerName(archive, row.playerId) })),
      missing,
    };
  });
}
