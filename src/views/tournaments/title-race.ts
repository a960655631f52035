import type { Archive } from '../../squash/archive.ts';
import { DRAW_DAY, drawChances, roundChances } from '../../squash/draws/bracket/round-chances.ts';
import { isRunning } from '../../squash/draws/bracket/running.ts';
import { involves, winnerOf } from '../../squash/match.ts';
import type { DrawName, Match, Tournament } from '../../squash/model.ts';
import { isGroupRound, roundsFor, rulesOf } from '../../squash/rules/rounds.ts';
import type { FormatCode } from '../../squash/rules/formats.ts';
import { roundInWords } from '../../squash/text/wording.ts';
import { chanceTable, type ChanceRow, type ChanceTableView } from './chance-table.ts';
import { roundLabel } from './round-label.ts';

export interface TitleRaceView {
  /** The chances before the first result was in. They show where there are no later ones. */
  opening: ChanceTableView | null;
  /** While the draw runs, the chances since its first result. */
  latest: ChanceTableView | null;
  /** Why a running draw has no figures, or what they assume. */
  note: string | null;
}

const WHY_NONE = {
  'players-missing': 'No figures yet: the archive does not name every player who is still in.',
  'records-disagree': 'No figures: the archive’s matches disagree about who is still in.',
};
const ASSUMPTION =
  'Who meets whom in later rounds is not known yet, so the figures assume that the matches were entered in draw order.';
const METHOD = 'per cent chance of reaching each round and of winning the title';

function outcomeIn(matches: Match[], format: FormatCode, playerId: string): ChanceRow['outcome'] {
  const last = matches.findLast((match) => involves(match, playerId));
  if (!last) return { name: 'No match', short: '–', isChampion: false };
  const isChampion = last.round === 'Final' && winnerOf(last) === playerId;
  if (isChampion) return { name: 'Champion', short: 'Won', isChampion };
  if (isGroupRound(last.round, format)) return { name: 'Group', short: 'Group', isChampion };
  return { ...roundLabel(last.round), isChampion };
}

/** Null where there is nothing to say: a draw that is over, and whose start the archive lacks. */
export function titleRaceView(
  archive: Archive,
  tournament: Tournament,
  draw: DrawName,
): TitleRaceView | null {
  const { format } = rulesOf(tournament, draw);
  const rounds = roundsFor(format);
  const matches = archive
    .matchesIn(tournament.id, draw)
    .filter(({ round, schedule }) => rounds.includes(round) && schedule !== 'cancelled');
  const lastRound = matches.findLast(winnerOf)?.round;
  const running = isRunning(archive, tournament, draw);

  const start = drawChances(archive, tournament, draw, lastRound && DRAW_DAY);
  const opening =
    start.status === 'known'
      ? chanceTable(archive, {
          caption: `${lastRound ? 'On draw day' : 'Before play'}: the model’s ${METHOD}.`,
          rounds,
          players: start.players,
          ...(lastRound && !running && { outcomeOf: (id) => outcomeIn(matches, format, id) }),
        })
      : null;
  if (!running) return opening && { opening, latest: null, note: null };

  const now = drawChances(archive, tournament, draw);
  if (now.status !== 'known') return { opening, latest: null, note: WHY_NONE[now.status] };
  const note = now.assumesOrder ? ASSUMPTION : null;
  if (!lastRound) return { opening, latest: null, note };
  const earlier = roundChances(archive, tournament, draw, lastRound);
  const stage = isGroupRound(lastRound, format)
    ? 'latest group matches'
    : roundInWords(lastRound).replace('-final', '-finals');
  const since = `The change is in the title chance, since before the ${stage}.`;
  const latest = chanceTable(archive, {
    caption: `Those still in: the model’s ${METHOD}.${earlier.length > 0 ? ` ${since}` : ''}`,
    rounds,
    players: now.players,
    earlier,
  });
  return { opening, latest, note };
}

/** Only the favourites, over the last rounds: a race in brief. */
export function leadersOf(race: TitleRaceView, count: number): TitleRaceView {
  const brief = (table: ChanceTableView | null): ChanceTableView | null =>
    table && {
      ...table,
      columns: table.columns.slice(-3),
      rows: table.rows.slice(0, count).map((row) => ({ ...row, cells: row.cells.slice(-3) })),
    };
  return { ...race, opening: brief(race.opening), latest: brief(race.latest) };
}
