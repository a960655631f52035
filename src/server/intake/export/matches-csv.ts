import { stringify } from 'csv-stringify/sync';
import type { TournamentRecord } from '../../../api/records/tournament.ts';
import { tournamentsNamedBy } from '../../articles/cards.ts';
import type { Store } from '../../db/store.ts';
import { DetailsWriter } from './details-writer.ts';
import { COLUMNS, matchCells, tournamentCells } from './match-cells.ts';

/** Without it Excel takes UTF-8 for the computer's own code page. */
const BYTE_ORDER_MARK = '\uFEFF';

/** Where Excel splits at semicolons or tabs, quotes keep the text after one from starting a cell. */
const lines = (rows: unknown[][]): string =>
  stringify(rows, { record_delimiter: 'windows', quoted_match: /[\n;\t]/ });

const partRow = (cells: Record<string, unknown>): string =>
  lines([COLUMNS.map((column) => cells[column])]);

/** Every match, drafts too, a tournament at a time; then a row for each that has only a draw, the ranking lists and the articles. */
export function* matchesCsv(store: Store): Generator<string> {
  const details = new DetailsWriter(store);
  yield BYTE_ORDER_MARK + lines([COLUMNS]);
  const articles = store.articles.all().toSorted((a, b) => a.id - b.id);
  const writtenAbout = new Set(articles.flatMap(tournamentsNamedBy));
  const unstarted: TournamentRecord[] = [];
  for (const tournament of store.tournaments.all()) {
    const rows = store.matches.ofTournament(tournament.tourn_id).map((match) => {
      const cells = {
        ...matchCells(match, tournament),
        export_details: details.cellFor(match, tournament),
      };
      return COLUMNS.map((column) => cells[column]);
    });
    yield lines(rows);
    const hasDraw = Object.values(tournament.draws).some(({ places }) => places);
    if ((hasDraw || writtenAbout.has(tournament.tourn_id)) && rows.length === 0)
      unstarted.push(tournament);
  }
  for (const tournament of unstarted) {
    yield partRow({
      ...tournamentCells(tournament),
      export_details: details.cellForDraws(tournament),
    });
  }
  for (const list of store.rankings.all()) {
    const { draw, date } = list;
    for (const export_details of details.cellsForRanking(list)) {
      yield partRow({ tournament: 'World rankings', draw, date, export_details });
    }
  }
  for (const export_details of articles.flatMap((article) => details.cellsForArticle(article))) {
    yield partRow({ tournament: 'Articles', export_details });
  }
}
