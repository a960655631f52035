import { isDeepStrictEqual } from 'node:util';
import type { ImportReport } from '../../../api/records/import.ts';
import { listKey, listTitle } from '../../../squash/tour/rankings/index.ts';
import type { Store } from '../../db/store.ts';
import { saveRanking } from '../../rankings/save.ts';
import { toRankedPlayer } from '../../rankings/table.ts';
import { PlayerDirectory } from '../resolve/players.ts';
import { RenamedPlayers } from '../resolve/renamed-players.ts';
import { takeExportedPlayers } from '../resolve/resolve-rows.ts';
import type { ExportedRanking } from '../rows/incoming.ts';
import { forEveryRow, RowFault } from '../rows/refusal.ts';
import { addEarlierRecords } from './matches.ts';

/**
 * Brings back each list that the archive lacks, and counts it as one row in the report of the
 * export's matches. Nobody edits a list inside an export, so a stored one is the newer.
 */
export function applyExportedRankings(
  store: Store,
  rows: ExportedRanking[],
  report: ImportReport,
): ImportReport {
  if (rows.length === 0) return report;
  const players = new PlayerDirectory(store);
  const renamed = new RenamedPlayers(store);
  forEveryRow(rows, ({ details }) => takeExportedPlayers(details, players, renamed));
  forEveryRow(rows, ({ details }) => addEarlierRecords(store, details));

  const lists = [...Map.groupBy(rows, ({ part }) => listKey(part)).values()].flatMap((parts) =>
    parts[0] ? { ...parts[0], rows: parts } : [],
  );
  forEveryRow(lists, (row) => {
    const { draw, date, size } = row.part;
    const title = listTitle(row.part);
    const entries = row.rows
      .toSorted((a, b) => a.part.from - b.part.from)
      .flatMap(({ part }) => part.entries.map(toRankedPlayer))
      .map((entry) => ({ ...entry, id_name: renamed.presentId(entry.id_name) }));

    const stored = store.rankings.get(row.part);
    if (stored) {
      report.unchanged++;
      if (isDeepStrictEqual(stored.entries, entries)) return;
      const message = `The ${title} is not as it was exported, and stays as the archive has it. To take the file's, delete the list and import again.`;
      report.problems.push({ line: row.line, message });
    } else if (entries.length !== size || entries.some(({ id_name }) => !players.get(id_name))) {
      throw new RowFault(
        `The ${title} is not whole, as rows of the export were removed or repeated. Import the file as it was exported, or remove this list's rows.`,
      );
    } else {
      saveRanking(store, { draw, date, entries }, { isExported: true });
      report.added++;
    }
  });
  return report;
}
