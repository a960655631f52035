import type { ImportReport } from '../../../api/records/import.ts';
import { keepingDeadReferencesDead } from '../../references/dead-references.ts';
import type { Plan } from '../plan/plan.ts';
import type { TableRows } from '../table/read-table.ts';
import { applyExportedDraws } from './draws.ts';
import { applyExportedArticles, textsOfArticles } from './exported-articles.ts';
import { ExportedIds } from './exported-ids.ts';
import { applyExportedRankings } from './exported-rankings.ts';
import { applyExportedWriteUps } from './exported-write-ups.ts';
import { saveMatches } from './matches.ts';

type MatchTable = Pick<
  Extract<TableRows, { kind: 'matches' }>,
  'rows' | 'draws' | 'lists' | 'articles'
>;

/** A table of matches, which in an export has draws, ranking lists and articles too. */
export function applyMatchTable(plan: Plan, table: MatchTable): ImportReport {
  const { store } = plan;
  const { siteUrl } = plan.options;
  const [rows, draws] = [plan.kept(table.rows), plan.kept(table.draws)];
  const [lists, articles] = [plan.kept(table.lists), plan.kept(table.articles)];
  const apply = (): ImportReport => {
    const ids = new ExportedIds(store, siteUrl);
    const { saved, report } = saveMatches(plan, rows, ids);
    applyExportedDraws(store, draws, ids, report);
    applyExportedRankings(store, lists, report);
    applyExportedArticles(store, articles, ids, report);
    applyExportedWriteUps(store, saved, ids, report);
    return report;
  };
  const isExport = draws.length + articles.length > 0 || rows.some(({ exported }) => exported);
  if (!isExport) return apply();
  const texts = [...rows.flatMap(({ summary }) => summary ?? []), ...textsOfArticles(articles)];
  return keepingDeadReferencesDead(store, { texts, siteUrl }, apply);
}
