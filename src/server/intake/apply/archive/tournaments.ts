import { isDeepStrictEqual } from 'node:util';
import type { TournamentRecord } from '../../../../api/records/tournament.ts';
import { DRAW_NAMES } from '../../../../squash/model.ts';
import { knownTournament } from '../../../db/saved.ts';
import { saveTournament } from '../../../tournaments/save.ts';
import { bringBackDraws } from '../../resolve/save-plan.ts';
import type { Exported } from '../../rows/exported-records.ts';
import { forEveryRow } from '../../rows/refusal.ts';
import { tell, type Arrival } from './arrival.ts';
import { gapsIn, notTaken, pairUp } from './counterparts.ts';

type Tournament = Exported<'tournaments'>;
type Named = Pick<TournamentRecord, 'tourn_id' | 'name' | 'end_date'>;

function counterparts({ store, archive }: Arrival): Map<Tournament, TournamentRecord> {
  const inFile = archive.former_names.map(({ record }) => record);
  const here = store.formerNames.ofTournaments();
  const namesOf = ({ tourn_id, name }: Named, isExported: boolean): string[] => [
    name,
    ...(isExported ? inFile : here).flatMap((each) =>
      each.tourn_id === tourn_id ? each.name : [],
    ),
  ];
  const namesWith =
    (...fields: (keyof Named)[]) =>
    (each: Named, isExported: boolean): string[] =>
      namesOf(each, isExported).map((name) => [...fields.map((field) => each[field]), name].join());
  return pairUp<Named, Tournament, TournamentRecord>(
    archive.tournaments.map(({ record }) => record),
    store.tournaments.all(),
    [namesWith('tourn_id', 'end_date'), namesWith('end_date'), namesWith('tourn_id')],
  );
}

function drawsHere(
  { ids }: Arrival,
  exported: Tournament['draws'],
): NonNullable<Tournament['draws']> {
  const draws = structuredClone(exported ?? {});
  for (const draw of Object.values(draws)) {
    for (const group of draw?.groups ?? [])
      group.players = [...new Set(group.players.map((id) => ids.player(id)))];
    for (const place of draw?.places ?? [])
      if (place && place !== 'bye') place.id_name = ids.player(place.id_name);
  }
  return draws;
}

export function applyArchiveTournaments(arrival: Arrival): void {
  const { store, archive, ids, report, asStarted } = arrival;
  const pairs = counterparts(arrival);
  const rules = { isImport: !archive.isEdited, isExported: true };
  // Those that can keep their ids go first, so that a new id never takes one of them.
  const rows = archive.tournaments
    .map((row) => ({ ...row, isTaken: store.tournaments.get(row.record.tourn_id) !== undefined }))
    .sort((a, b) => Number(a.isTaken) - Number(b.isTaken));

  forEveryRow(rows, ({ line, record }) => {
    const { tourn_id: exportedId, picture, ...rest } = record;
    const fields = { ...rest, draws: drawsHere(arrival, rest.draws) };
    const stored = pairs.get(record);
    const taken =
      stored && !(stored.tourn_id === exportedId && asStarted.tournament.has(exportedId))
        ? { ...gapsIn(stored, fields), draws: gapsIn(stored.draws, fields.draws) }
        : fields;
    // A first day from the file may not suit a last day that has been moved since.
    if (stored && taken !== fields && (taken.start_date ?? '') > stored.end_date)
      taken.start_date = undefined;
    const wanted = stored?.tourn_id ?? (store.tournaments.get(exportedId) ? null : exportedId);
    const { tourn_id } = saveTournament(store, { ...taken, tourn_id: wanted }, rules).record;
    bringBackDraws(store, tourn_id, { tournament: fields });
    ids.note('tournament', exportedId, tourn_id);

    const present = knownTournament(store, 'tourn_id', tourn_id);
    if (!stored) return void report.added++;
    report[isDeepStrictEqual(stored, present) ? 'unchanged' : 'updated']++;
    const draws = Object.fromEntries(
      DRAW_NAMES.flatMap((draw) => (fields.draws[draw] ? [[draw, present.draws[draw]]] : [])),
    ) as TournamentRecord['draws'];
    tell(arrival, line, notTaken(present.name, { ...present, draws }, fields));
  });

  for (const { record } of archive.former_names) {
    const id = record.tourn_id && ids.find('tournament', record.tourn_id);
    if (id) store.formerNames.addTournament(id, record.name);
  }
}
