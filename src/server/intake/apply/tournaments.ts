import type { ImportReport } from '../../../api/records/import.ts';
import type { DrawInput } from '../../../api/records/tournament.ts';
import {
  BOX_LEAGUE,
  DEFAULT_FORMAT,
  FORMATS,
  type FormatCode,
} from '../../../squash/rules/formats.ts';
import { DRAW_NAMES, type BestOf, type DrawName } from '../../../squash/model.ts';
import type { Store } from '../../db/store.ts';
import { PlayerDirectory } from '../resolve/players.ts';
import { RenamedPlayers } from '../resolve/renamed-players.ts';
import { chosenIdsFirst, TournamentDirectory } from '../resolve/tournaments.ts';
import { zoneWarning } from '../resolve/venue-clock.ts';
import type { IncomingTournament, PlayingRules } from '../rows/incoming.ts';
import { forEveryRow } from '../rows/refusal.ts';
import { emptyReport } from './report.ts';

function lengthsOf({ bestOf, byRound }: PlayingRules, format: FormatCode): Record<string, BestOf> {
  const usual = bestOf ? FORMATS[format].rounds.map((round) => [round, bestOf] as const) : [];
  return { ...Object.fromEntries(usual), ...byRound };
}

function drawOf(
  row: IncomingTournament,
  draw: DrawName,
  format: FormatCode,
  idOf: (name: string, draw: DrawName) => string,
): DrawInput | undefined {
  const groups = row.groups
    .filter((group) => group.draw === draw)
    .map(({ name, playerNames }) => ({
      name,
      players: playerNames.map((player) => idOf(player, draw)),
    }));
  if (groups.length === 0 && !row.rules) return undefined;
  return {
    groups: groups.length > 0 ? groups : undefined,
    best_of: row.rules && lengthsOf(row.rules, format),
  };
}

export function applyTournaments(store: Store, rows: IncomingTournament[]): ImportReport {
  const tournaments = new TournamentDirectory(store);
  const players = new PlayerDirectory(store);
  const renamed = new RenamedPlayers(store);
  const idOf = (name: string, draw: DrawName): string =>
    (renamed.find({ name }, draw) ?? players.findOrAdd(name, draw)).id_name;
  const report = emptyReport();
  const planned = forEveryRow(rows, (row) => ({
    ...row,
    plan: tournaments.planFor(row.tournament),
  }));

  forEveryRow(chosenIdsFirst(planned), ({ plan, ...row }) => {
    const stated = row.tournament.format ?? (row.groups.length > 0 ? BOX_LEAGUE : undefined);
    if (stated) for (const fact of ['tFormat', ...DRAW_NAMES] as const) plan.inferred.delete(fact);
    // A listed tournament's first day stays unknown: its earliest match here may be a semi-final.
    if (!plan.fields.start_date) plan.inferred.delete('start_date');
    const formatOf = (draw: DrawName): FormatCode => {
      const { stored } = plan;
      const own = stored?.draws[draw]?.format;
      // As in any write, a draw with a size of its own keeps it.
      if (own && own !== stored.tFormat) return own;
      return stated ?? stored?.tFormat ?? DEFAULT_FORMAT;
    };
    const { change, record } = plan.save(store, {
      tFormat: stated,
      draws: Object.fromEntries(
        DRAW_NAMES.map((draw) => [draw, drawOf(row, draw, formatOf(draw), idOf)]),
      ),
      sudden_death: row.rules?.suddenDeath,
      source_url: row.sourceUrl,
    });
    report[change]++;
    for (const message of players.takeDoubts()) report.problems.push({ line: row.line, message });
    const message = zoneWarning(record);
    if (message) report.problems.push({ line: row.line, message });
  });
  return report;
}
