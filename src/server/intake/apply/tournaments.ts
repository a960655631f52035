import type { ImportReport } from '../../../api/records/import.ts';
import type { DrawInput } from '../../../api/records/tournament.ts';
import {
  BOX_LEAGUE,
  DEFAULT_FORMAT,
  FORMATS,
  type FormatCode,
} from '../../../squash/rules/formats.ts';
import { DRAW_NAMES, type BestOf, type DrawName } from '../../../squash/model.ts';
import type { Plan } from '../plan/plan.ts';
import { Names } from '../resolve/names.ts';
import { tierWarning } from '../resolve/tiers.ts';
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
  plan: Plan,
): DrawInput | undefined {
  const own = row.groups.filter((group) => group.draw === draw);
  const mentions = own.map(({ playerNames }) => playerNames.map((name) => ({ name })));
  const lineup = { line: row.line, entrants: mentions.flat() };
  const names = new Names(plan, [lineup]);
  const groups = own.map(({ name }, index) => ({
    name,
    players: (mentions[index] ?? []).flatMap(
      (each) => names.player(lineup, each, draw)?.id_name ?? [],
    ),
  }));
  if (groups.length === 0 && !row.rules) return undefined;
  return {
    groups: groups.length > 0 ? groups : undefined,
    best_of: row.rules && lengthsOf(row.rules, format),
  };
}

export function applyTournaments(importing: Plan, rows: IncomingTournament[]): ImportReport {
  const { store } = importing;
  const tournaments = new TournamentDirectory(store);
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
        DRAW_NAMES.map((draw) => [draw, drawOf(row, draw, formatOf(draw), importing)]),
      ),
      sudden_death: row.rules?.suddenDeath,
      source_url: row.sourceUrl,
    });
    report[change]++;
    const { tier, drawTiers = {} } = row.tournament;
    const tiers = [tier, ...Object.values(drawTiers)];
    for (const message of [zoneWarning(record), tierWarning(record, tiers)])
      if (message) report.problems.push({ line: row.line, message });
  });
  return report;
}
