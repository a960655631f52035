import type { TournamentInput, TournamentRecord } from '../../../api/records/tournament.ts';
import { DRAW_NAMES } from '../../../squash/model.ts';
import { knownTournament } from '../../db/saved.ts';
import type { Store } from '../../db/store.ts';
import { putDraw, saveDraw } from '../../draws/save.ts';
import { tournamentDetails, type ExportDetails } from '../rows/export-details.ts';
import type { TournamentPlan } from './tournaments.ts';

/** An export's draw comes back only where there is none: a stored one may be newer. */
export function bringBackDraws(store: Store, tourn_id: number, described?: ExportDetails): void {
  for (const draw of DRAW_NAMES) {
    const { places, credit, fixtures } = described?.tournament?.draws?.[draw] ?? {};
    if (!places && !fixtures) continue;
    const tournament = knownTournament(store, 'tourn_id', tourn_id);
    const stored = tournament.draws[draw];
    if (!stored || stored.places) continue;
    if (places) saveDraw(store, { tourn_id, draw, places, credit }, { isFromExport: true });
    else putDraw(store, tournament, draw, { ...stored, fixtures });
  }
}

/** Saves a tournament as an export describes it, draws included, or else with `inferFormats`. */
export function savePlan(
  store: Store,
  plan: TournamentPlan,
  described: ExportDetails | undefined,
  inferFormats: () => TournamentInput = () => ({}),
): TournamentRecord {
  const { record } = plan.save(store, tournamentDetails(described?.tournament ?? inferFormats()));
  bringBackDraws(store, record.tourn_id, described);
  return record;
}
