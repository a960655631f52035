import { isDeepStrictEqual } from 'node:util';
import type { ImportReport } from '../../../api/records/import.ts';
import type { DrawRecord } from '../../../api/records/tournament.ts';
import type { Store } from '../../db/store.ts';
import { isSecondChance, saveDraw } from '../../draws/save.ts';
import type { Plan } from '../plan/plan.ts';
import { PlayerDirectory } from '../resolve/players.ts';
import { resolveDraw, type ResolvedPlace } from '../resolve/resolve-draw.ts';
import { RenamedPlayers } from '../resolve/renamed-players.ts';
import { takeExportedPlayers } from '../resolve/resolve-rows.ts';
import { savePlan } from '../resolve/save-plan.ts';
import { TournamentDirectory } from '../resolve/tournaments.ts';
import type { ExportedDraws, IncomingDraw } from '../rows/incoming.ts';
import { forEveryRow, RowFault } from '../rows/refusal.ts';
import type { ExportedIds } from './exported-ids.ts';
import { addEarlierRecords } from './matches.ts';
import { settlingConflicts } from './replacements.ts';
import { emptyReport } from './report.ts';

type Places = NonNullable<DrawRecord['places']>;

function placesOf(resolved: ResolvedPlace[]): Places {
  const places = resolved.map((place) => {
    if (place === null || place === 'bye') return place;
    if (!place.player) return null;
    return { id_name: place.player.id_name, ...(place.seed && { seed: place.seed }) };
  });
  const taken = new Map<string, number>();
  for (const [index, place] of resolved.entries()) {
    if (place === null || place === 'bye' || !place.player) continue;
    const { id_name, name } = place.player;
    const first = taken.get(id_name);
    if (first !== undefined && !isSecondChance(places, [first, index]))
      throw new RowFault(`${name} has both place ${first + 1} and place ${index + 1}. Keep one.`);
    taken.set(id_name, index);
  }
  return places;
}

/** A file that leaves a place open, or a seed unsaid, takes back nothing that was entered since. */
function keepingUnsaid(places: Places, stored: Places = []): Places {
  if (stored.length !== places.length) return places;
  const idOf = (place: Places[number] | undefined): string | undefined =>
    place && place !== 'bye' ? place.id_name : undefined;
  const named = new Set(places.map(idOf));
  return places.map((place, index) => {
    const before = stored[index];
    if (!before || before === 'bye' || place === 'bye') return place;
    if (place === null) return named.has(before.id_name) ? null : before;
    return place.id_name === before.id_name ? { ...before, ...place } : place;
  });
}

/** Each draw counts as one row. With `isWhole`, the places replace the stored ones as they stand. */
export function applyDraws(
  plan: Plan,
  rows: IncomingDraw[],
  { isWhole = false } = {},
): ImportReport {
  const { store, players } = plan;
  const report = emptyReport();
  const tournaments = new TournamentDirectory(store);
  forEveryRow(rows, (row) => {
    const event = tournaments.planFor(row.tournament);
    const { tourn_id } = event.stored ?? event.save(store, {}).record;
    const { draw, places: resolved } = resolveDraw(plan, row);
    if (!draw) return;
    const storedPlaces = (): Places | undefined =>
      store.tournaments.get(tourn_id)?.draws[draw]?.places;

    const before = storedPlaces();
    const given = placesOf(resolved);
    const places = isWhole ? given : keepingUnsaid(given, before);
    settlingConflicts(plan, row.line, { tourn_id, draw }, () =>
      saveDraw(store, { tourn_id, draw, places, ...(row.credit && { credit: row.credit }) }),
    );
    if (!before) report.added++;
    else report[isDeepStrictEqual(before, storedPlaces()) ? 'unchanged' : 'updated']++;
  });
  players.saveCountries();
  return report;
}

/** Counts each row in the report of the export's matches, which are saved first. */
export function applyExportedDraws(
  store: Store,
  rows: ExportedDraws[],
  ids: ExportedIds,
  report: ImportReport,
): ImportReport {
  if (rows.length === 0) return report;
  const tournaments = new TournamentDirectory(store);
  const players = new PlayerDirectory(store);
  const renamed = new RenamedPlayers(store);
  forEveryRow(rows, ({ details }) => takeExportedPlayers(details, players, renamed));
  forEveryRow(rows, ({ tournament, details }) => {
    const plan = tournaments.planFor(tournament, undefined, details);
    const before = plan.stored;
    const record = savePlan(store, plan, details);
    ids.note('tournament', tournament.id, record.tourn_id);
    ids.noteFormerIds(details);
    addEarlierRecords(store, details);
    const isSame = isDeepStrictEqual(before, store.tournaments.get(record.tourn_id));
    if (before) report[isSame ? 'unchanged' : 'updated']++;
    else report.added++;
  });
  return report;
}
