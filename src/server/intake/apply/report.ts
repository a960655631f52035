import type { ChangeList, ImportReport, RecordChange } from '../../../api/records/import.ts';
import { drawOfGender } from '../../../api/rules/record-rules.ts';
import type { Store } from '../../db/store.ts';
import {
  dayInWords,
  differences,
  playerAccount,
  tournamentAccount,
  type Account,
} from './differences.ts';

export const MAX_LISTED_CHANGES = 200;

const noChanges = (): ChangeList => ({ count: 0, first: [] });

export function emptyReport(): ImportReport {
  const changes = {
    new_tournaments: noChanges(),
    new_players: noChanges(),
    updates: noChanges(),
    new_matches: noChanges(),
  };
  return { added: 0, updated: 0, unchanged: 0, changes, problems: [] };
}

/** Counts a change, and lists it if it has been put into words and there is room. */
export function noteChange(list: ChangeList, change: RecordChange | undefined): void {
  list.count++;
  if (change && list.first.length < MAX_LISTED_CHANGES) list.first.push(change);
}

/** Any kind of file may add or change tournaments and players, which are few enough to compare. */
export function withTournamentsAndPlayers(store: Store, work: () => ImportReport): ImportReport {
  const tournaments = new Map(store.tournaments.all().map((each) => [each.tourn_id, each]));
  const players = new Map(store.players.all().map((each) => [each.id_name, each]));
  const report = work();
  const { new_tournaments, new_players, updates } = report.changes;
  const nameOf = (idName: string): string | undefined => store.players.get(idName)?.name;

  function compare<Kind extends { name: string }>(
    before: Kind,
    after: Kind,
    accountOf: (record: Kind, names: typeof nameOf) => Account,
  ): void {
    if (JSON.stringify(before) === JSON.stringify(after)) return;
    const found = differences(accountOf(before, nameOf), accountOf(after, nameOf));
    if (found.length > 0) noteChange(updates, { title: after.name, differences: found });
  }

  for (const tournament of store.tournaments.all()) {
    const { tourn_id, name, end_date } = tournament;
    const before = tournaments.get(tourn_id);
    if (before) compare(before, tournament, tournamentAccount);
    else noteChange(new_tournaments, { title: `${name}, ending ${dayInWords(end_date)}` });
  }
  for (const player of store.players.all()) {
    const before = players.get(player.id_name);
    if (before) compare(before, player, playerAccount);
    else
      noteChange(new_players, {
        name: player.name,
        title: `${player.name} (${drawOfGender(player.gender)})`,
      });
  }
  return report;
}
