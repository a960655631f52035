import type { MatchRecord } from '../../../../api/records/match.ts';
import { GROUP_ROUNDS } from '../../../draws/group-rounds.ts';
import { withPlayersRenamed } from '../../../matches/pick-log.ts';
import type { MatchKey } from '../../../matches/table.ts';
import type { Exported } from '../../rows/exported-records.ts';
import { forEveryRow, RowFault } from '../../rows/refusal.ts';
import type { Arrival } from './arrival.ts';
import { pairUp } from './counterparts.ts';

type Binned = { deleted_at?: string | undefined };
type Keyed = MatchKey & Binned & { id: number };
export type Match = Exported<'matches'>;

export interface PlacedMatch {
  line: number;
  /** With the ids that its tournament and players have here. */
  record: Match;
  stored: (MatchRecord & Binned) | undefined;
  /** The id that it has here, or is to have. */
  id: number;
  /** Whether the stored one is the starter archive's, and the file's is that same record, later. */
  isOlderHere: boolean;
}

function withIdsHere({ ids }: Arrival, match: Match): Match {
  const tourn_id = ids.find('tournament', match.tourn_id);
  if (!tourn_id) throw new RowFault(`The tournament of match ${match.id} is not in the file.`);
  const player = (id: string): string => ids.player(id);
  const { pick, pick_log, result } = match;
  return {
    ...match,
    tourn_id,
    id_name_one: player(match.id_name_one),
    id_name_two: player(match.id_name_two),
    pick: pick && { ...pick, winner: player(pick.winner) },
    pick_log: pick_log && withPlayersRenamed(pick_log, player),
    result: result && { ...result, winner: player(result.winner) },
  };
}

function counterparts({ store }: Arrival, matches: Match[]): Map<Match, MatchRecord & Binned> {
  const pairOf = (match: Keyed): string[] => [match.id_name_one, match.id_name_two].sort();
  const keyOf = (match: Keyed): string => {
    const { tourn_id, draw, rndName } = match;
    const mayMove =
      GROUP_ROUNDS.includes(rndName) && store.tournaments.get(tourn_id)?.draws[draw]?.fixtures;
    return [tourn_id, draw, mayMove ? 'Group' : rndName, ...pairOf(match)].join();
  };
  return pairUp<Keyed, Match, MatchRecord & Binned>(
    matches,
    [...store.matches.all(), ...store.matches.inTrash()],
    [
      (match) => [`${keyOf(match)} ${match.id} ${!match.deleted_at}`],
      // One side has since replaced a player, changed the round, or used the trash.
      (match) =>
        [pairOf(match), ...pairOf(match).map((id) => [match.rndName, id])].map((part) =>
          [match.id, match.tourn_id, match.draw, ...part].join(),
        ),
      (match) => [`${keyOf(match)} ${match.deleted_at}`],
      (match, isExported) => (isExported && match.deleted_at ? [] : [keyOf(match)]),
    ],
  );
}

/** Settles every match's id before any is saved, as a text may refer to any of them. */
export function placeMatches(arrival: Arrival): PlacedMatch[] {
  const { store, archive, ids, asStarted } = arrival;
  const rows = forEveryRow([...archive.trash, ...archive.matches], ({ line, record }) => ({
    line,
    record: withIdsHere(arrival, record),
  }));
  const pairs = counterparts(
    arrival,
    rows.map(({ record }) => record),
  );
  let lastId = rows.reduce((most, { record }) => Math.max(most, record.id), store.matches.lastId());
  const given = new Set<number>();
  return rows.map(({ line, record }) => {
    const stored = pairs.get(record);
    const isFree = (): boolean => !given.has(record.id) && store.matches.isFreeId(record.id);
    const id = stored?.id ?? (isFree() ? record.id : ++lastId);
    given.add(id);
    ids.note('match', record.id, id);
    const isOlderHere = id === record.id && asStarted.match.has(id);
    return { line, record, stored, id, isOlderHere };
  });
}
