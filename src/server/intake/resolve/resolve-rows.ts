import { isAbbreviated } from '../../../squash/players/names.ts';
import { readScore, writeScore } from '../../../squash/rules/score.ts';
import { withPlayersRenamed } from '../../matches/pick-log.ts';
import type { Plan } from '../plan/plan.ts';
import type { ResolvedEntrant, ResolvedMatch } from '../plan/planned-rows.ts';
import type { ExportDetails } from '../rows/export-details.ts';
import { leader, type IncomingMatch } from '../rows/incoming.ts';
import { forEveryRow, RowFault } from '../rows/refusal.ts';
import { Names } from './names.ts';
import type { PlayerDirectory } from './players.ts';
import type { RenamedPlayers } from './renamed-players.ts';
import { followUnrecordedRenames } from './renamed-tournaments.ts';
import {
  bySide,
  identities,
  resolveMatch,
  settle,
  type TournamentContext,
} from './resolve-match.ts';
import { TournamentDirectory, type TournamentPlan } from './tournaments.ts';

const isFinished = ({ row }: ResolvedMatch): boolean =>
  (row.result?.status ?? 'played') === 'played';

function losesOnGames({ row }: ResolvedMatch): boolean {
  return leader(readScore(row.result?.score ?? '') ?? []) === 1;
}

/**
 * Beside two players' names, points often run from the first one's side, whoever won. A finished
 * match shows that itself. A retirement can't, so it follows the finished matches of its file, or asks.
 */
function turnScoresToWinners({ questions }: Plan, matches: ResolvedMatch[]): void {
  const wonBySecond = matches.filter(
    ({ row, entrants, winnerId }) =>
      (row.result?.scoreSide ?? 'winner') !== 'winner' && winnerId === entrants[1].player.id_name,
  );
  const finished = wonBySecond.filter((match) => isFinished(match) && match.row.result?.score);
  const turned = finished.filter(losesOnGames);
  const isFirstSide = ({ row: { line, result }, entrants }: ResolvedMatch): boolean => {
    if (finished.length > 0) return turned.length * 2 > finished.length;
    if (result?.scoreSide === 'first') return true;
    if (!result?.score) return false;
    const choices = [
      { value: 'winner', label: entrants[1].name, meaning: false, isAsStated: true },
      { value: 'first', label: entrants[0].name, meaning: true },
    ];
    const question = `Whose points come first in ${result.score}? No finished match shows it.`;
    return questions.ask({ line, kind: 'score_side', question, choices }) ?? false;
  };
  const stopped = wonBySecond.filter((match) => !isFinished(match) && isFirstSide(match));
  for (const { row } of [...turned, ...stopped]) {
    const games = readScore(row.result?.score ?? '');
    if (row.result && games?.length) row.result.score = writeScore(games.map(([a, b]) => [b, a]));
  }
}

/** A player who has been merged into another since an export does not come back with it. */
export function takeExportedPlayers(
  { players: described = [], tournament, history, earlier_records = [] }: ExportDetails,
  players: PlayerDirectory,
  renamed: RenamedPlayers,
): void {
  for (const player of described) {
    players.takeDescribed({
      ...player,
      id_name: player.id_name && renamed.presentId(player.id_name),
    });
  }
  const present = (id: string): string => renamed.presentId(id);
  if (history?.pick) history.pick.winner = present(history.pick.winner);
  if (history?.pick_log) history.pick_log = withPlayersRenamed(history.pick_log, present);
  for (const record of earlier_records) {
    record.id_name_one = present(record.id_name_one);
    record.id_name_two = present(record.id_name_two);
  }
  for (const group of Object.values(tournament?.draws ?? {}).flatMap(
    (draw) => draw?.groups ?? [],
  )) {
    group.players = [...new Set(group.players.map((id) => renamed.presentId(id)))];
  }
  for (const place of Object.values(tournament?.draws ?? {}).flatMap(
    (draw) => draw?.places ?? [],
  )) {
    if (place && place !== 'bye') place.id_name = renamed.presentId(place.id_name);
  }
}

function contextOf({ store }: Plan, event: TournamentPlan): TournamentContext | undefined {
  const { stored: tournament, inferred } = event;
  return (
    tournament && { tournament, inferred, matches: store.matches.ofTournament(tournament.tourn_id) }
  );
}

/** Resolves rows that each name their tournament, and adds the new players. A row in doubt gives no match. */
export function resolveRows(plan: Plan, rows: IncomingMatch[]): ResolvedMatch[] {
  const { store, players } = plan;
  const tournaments = new TournamentDirectory(store);
  const names = new Names(plan, rows);
  const { renamed } = names;
  forEveryRow(rows, ({ exported }) => exported && takeExportedPlayers(exported, players, renamed));
  const matches = forEveryRow(rows, (row): ResolvedMatch[] => {
    const event = tournaments.planFor(row.tournament, row.day, row.exported);
    const needsFixture = !row.round || row.entrants.some(({ name }) => isAbbreviated(name));
    const context = needsFixture ? contextOf(plan, event) : undefined;
    const line = resolveMatch(plan, names, row, context, event.stored?.tourn_id);
    if (!line.players.includes(undefined) && new Set(identities(line)).size < 2) {
      const [one] = line.players;
      const { name } = typeof one === 'object' ? one : row.entrants[0];
      throw new RowFault(`A match needs two players, but both are ${name}.`);
    }
    const clear = settle(plan, names, line);
    if (!clear) return [];
    const { draw, round, winner } = clear;
    const entrants = bySide((side): ResolvedEntrant => {
      const [cells, player] = [row.entrants[side], clear.players[side]];
      players.noteCountry(player, cells.country, row.day ?? event.fields.end_date);
      const isRenamed = cells.name !== player.name && renamed.find(cells, draw) !== undefined;
      return { ...cells, player, ...(isRenamed && { isRenamed }) };
    });
    const winnerId = winner === undefined ? undefined : clear.players[winner].id_name;
    return [{ line: row.line, row, plan: event, draw, round, entrants, winnerId }];
  }).flat();
  followUnrecordedRenames(store, tournaments, matches);
  players.saveCountries();
  turnScoresToWinners(plan, matches);
  return matches;
}
