import type { MatchRecord } from '../../../api/records/match.ts';
import type { PlayerRecord } from '../../../api/records/player.ts';
import { dateParts } from '../../../api/rules/record-rules.ts';
import { playersLeftIn } from '../../../squash/rules/rounds.ts';
import type { Store } from '../../db/store.ts';
import type { IncomingMatch } from '../rows/incoming.ts';
import type { TournamentDirectory, TournamentPlan } from './tournaments.ts';

interface PlannedRow {
  row: IncomingMatch;
  plan: TournamentPlan;
  round: string;
  entrants: { player: PlayerRecord }[];
}

/** One match in common may be chance, as two players often meet at events that follow each other. */
const MIN_SHARED_MATCHES = 2;

const pairOf = (...idNames: string[]): string => idNames.sort().join();

function isSameMatch({ row, round, plan }: PlannedRow, stored: MatchRecord): boolean {
  const { filedDay, day } = dateParts(stored);
  const isSameRound = round === stored.rndName || playersLeftIn(round) !== undefined;
  const isSameDay = row.day && day ? row.day === day : plan.fields.end_date === filedDay;
  const score = row.result?.score;
  return isSameRound && (isSameDay || (Boolean(score) && score === stored.result?.score));
}

/** A running file may have grown since, or hold only a part, so the smaller side sets the bar. */
function sharesMostMatches(rows: PlannedRow[], stored: MatchRecord[]): boolean {
  const byPair = Map.groupBy(stored, (match) => pairOf(match.id_name_one, match.id_name_two));
  const shared = rows.filter((row) =>
    byPair
      .get(pairOf(...row.entrants.map(({ player }) => player.id_name)))
      ?.some((match) => isSameMatch(row, match)),
  );
  return (
    shared.length >= MIN_SHARED_MATCHES && shared.length * 2 > Math.min(rows.length, stored.length)
  );
}

/** Rows under an unknown name whose matches the archive has are those of a renamed tournament. */
export function followUnrecordedRenames(
  store: Store,
  tournaments: TournamentDirectory,
  matches: PlannedRow[],
): void {
  const rowsOf = Map.groupBy(matches, ({ plan }) => plan);
  for (const [plan, rows] of rowsOf) {
    if (plan.stored || plan.described || plan.fields.tourn_id) continue;
    const holdsRows = ({ stored }: TournamentPlan): boolean =>
      stored !== undefined && sharesMostMatches(rows, store.matches.ofTournament(stored.tourn_id));
    const renamed = tournaments.storedAround(plan.fields.end_date).find(holdsRows);
    if (!renamed) continue;
    for (const match of rows) {
      match.plan = renamed;
      renamed.takeFacts(match.row.tournament);
      if (match.row.day) renamed.cover(match.row.day);
    }
  }
}
