import type { PlayerRecord } from '../../../api/records/player.ts';
import { readScore, writeScore } from '../../../squash/rules/score.ts';
import { withPlayersRenamed } from '../../matches/pick-log.ts';
import type { Plan } from '../plan/plan.ts';
import type { ResolvedEntrant, ResolvedMatch } from '../plan/planned-rows.ts';
import type { ExportDetails } from '../rows/export-details.ts';
import {
  leader,
  type IncomingEntrant,
  type IncomingMatch,
  type IncomingResult,
} from '../rows/incoming.ts';
import { forEveryRow, missing, missingRound, RowFault } from '../rows/refusal.ts';
import { whichOf, type PlayerDirectory } from './players.ts';
import { RenamedPlayers } from './renamed-players.ts';
import { followUnrecordedRenames } from './renamed-tournaments.ts';
import { TournamentDirectory } from './tournaments.ts';

export type { ResolvedEntrant, ResolvedMatch };

const isFinished = ({ row }: ResolvedMatch): boolean =>
  (row.result?.status ?? 'played') === 'played';

function losesOnGames({ row }: ResolvedMatch): boolean {
  return leader(readScore(row.result?.score ?? '') ?? []) === 1;
}

/**
 * Beside two players' names, points often run from the first one's side, whoever won. A finished
 * match shows that itself. A retirement can't, so it follows the finished matches of its file.
 */
function turnScoresToWinners(matches: ResolvedMatch[]): void {
  const wonBySecond = matches.filter(
    ({ row, entrants, winnerId }) =>
      row.result?.scoreSide && winnerId === entrants[1].player.id_name,
  );
  const finished = wonBySecond.filter((match) => isFinished(match) && match.row.result?.score);
  const turned = finished.filter(losesOnGames);
  const isFirstSide = ({ row }: ResolvedMatch): boolean =>
    finished.length > 0 ? turned.length * 2 > finished.length : row.result?.scoreSide === 'first';
  const stopped = wonBySecond.filter((match) => !isFinished(match) && isFirstSide(match));
  for (const { row } of [...turned, ...stopped]) {
    const games = readScore(row.result?.score ?? '');
    if (row.result && games?.length) row.result.score = writeScore(games.map(([a, b]) => [b, a]));
  }
}

function winnerOf(
  text: IncomingResult['winner'],
  [one, two]: ResolvedMatch['entrants'],
): PlayerRecord {
  if (text === undefined) missing('winner');
  if (typeof text === 'number') return (text === 0 ? one : two).player;
  const [named, namesake] = [one, two].filter(({ name }) => name === text);
  const asWritten = [one, two].map(({ player, name, isRenamed }) =>
    isRenamed ? { ...player, aliases: [...player.aliases, name] } : player,
  );
  const winner = named && !namesake ? named.player : whichOf(text, asWritten);
  if (winner) return winner;
  const choices = namesake ? '1 or 2, as the players share a name' : `${one.name} or ${two.name}`;
  throw new RowFault(`The winner must be ${choices}, not "${text}".`);
}

function resolveMatch(
  row: IncomingMatch,
  tournaments: TournamentDirectory,
  players: PlayerDirectory,
  renamed: RenamedPlayers,
): ResolvedMatch {
  const plan = tournaments.planFor(row.tournament, row.day, row.exported);
  const draw =
    row.draw ??
    players.drawOf(row.entrants.map((cells) => renamed.find(cells)?.name ?? cells.name));
  const resolve = (cells: IncomingEntrant): ResolvedEntrant => {
    const present = renamed.find(cells, draw);
    const player = present ?? players.entrant(cells, draw);
    players.noteCountry(player, cells.country, row.day ?? plan.fields.end_date);
    return present ? { ...cells, player, isRenamed: true } : { ...cells, player };
  };
  const [one, two] = [resolve(row.entrants[0]), resolve(row.entrants[1])];
  if (one.player.id_name === two.player.id_name) {
    throw new RowFault(`A match needs two players, but both are ${one.player.name}.`);
  }
  const winner = row.result && winnerOf(row.result.winner, [one, two]);
  return {
    line: row.line,
    row,
    plan,
    draw,
    round: row.round ?? missingRound(),
    entrants: [one, two],
    winnerId: winner?.id_name,
    nameDoubts: players.takeDoubts(),
  };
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

/** Resolves rows with nobody to ask: it adds new players, and refuses a row that is unclear. */
export function resolveRows({ store, players }: Plan, rows: IncomingMatch[]): ResolvedMatch[] {
  const tournaments = new TournamentDirectory(store);
  const renamed = new RenamedPlayers(store);
  forEveryRow(rows, ({ exported }) => exported && takeExportedPlayers(exported, players, renamed));
  const matches = forEveryRow(rows, (row) => resolveMatch(row, tournaments, players, renamed));
  followUnrecordedRenames(store, tournaments, matches);
  players.saveCountries();
  turnScoresToWinners(matches);
  return matches;
}
