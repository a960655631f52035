import { articleInput, type ArticleRecord } from '../../../api/records/article.ts';
import type { ImportReport } from '../../../api/records/import.ts';
import { LIMITS } from '../../../api/limits.ts';
import { listed } from '../../../squash/text/wording.ts';
import { formerPathFault } from '../../articles/former-paths.ts';
import type { Store } from '../../db/store.ts';
import type { ArticleHead, ArticlePart } from '../rows/export-details.ts';
import type { ExportedArticle } from '../rows/incoming.ts';
import { forEveryRow, RowFault } from '../rows/refusal.ts';
import type { ExportedIds } from './exported-ids.ts';

const NO_PICTURE = { picture: null, picture_caption: null, picture_credit: null };

/** Its headline or its date may have been changed since the export, or it may have gone out since. */
function isSameArticle(
  stored: ArticleRecord,
  id: number,
  head: ArticleHead,
  text: string,
): boolean {
  if (stored.title === head.title && stored.id === id && stored.body === text) return true;
  if (head.published_at === null)
    return (
      stored.title === head.title && (stored.id === id || stored.updated_at === head.updated_at)
    );
  return (
    stored.published_at === head.published_at && (stored.id === id || stored.title === head.title)
  );
}

function articlesIn(rows: ExportedArticle[]): { id: number; line: number; parts: ArticlePart[] }[] {
  return [...Map.groupBy(rows, ({ article }) => article.id)].map(([id, own]) => ({
    id,
    line: own[0]?.line ?? 0,
    parts: own.map(({ article }) => article).sort((a, b) => a.part - b.part),
  }));
}

const textOf = (parts: ArticlePart[]): string => parts.map(({ text }) => text).join('');

export function textsOfArticles(rows: ExportedArticle[]): string[] {
  return articlesIn(rows).map(({ parts }) => textOf(parts));
}

/**
 * Brings back each article that the archive lacks, and counts it as one row in the report of the
 * export's matches. Nobody edits an article inside an export, so a stored one is the newer.
 */
export function applyExportedArticles(
  store: Store,
  rows: ExportedArticle[],
  ids: ExportedIds,
  report: ImportReport,
): void {
  if (rows.length === 0) return;
  const [live, trashed] = [store.articles.all(), store.articles.inTrash()];
  const present = store.tournaments.all();
  const added: { article: ArticleRecord; note: (what: string) => void }[] = [];

  forEveryRow(articlesIn(rows), ({ id, line, parts }) => {
    const head = parts[0]?.head;
    const text = articleInput.shape.body.safeParse(textOf(parts)).data;
    if (!head || parts.length !== head.parts || parts.some(({ part }, index) => part !== index)) {
      throw new RowFault(
        `${head ? `The article “${head.title}”` : 'An article'} is not whole, as rows of the export were removed or repeated. Import the file as it was exported, or remove this article's rows.`,
      );
    }
    if (text === undefined) {
      const most = LIMITS.writeUpCharacters.toLocaleString('en-GB');
      throw new RowFault(`The article “${head.title}” is longer than ${most} characters.`);
    }

    const { parts: _, tournaments, tourn_id, picture_caption, picture_credit, ...fields } = head;
    // The tournament's own rows may have been left out of the file.
    for (const { tourn_id: exported, name, end_date } of tournaments) {
      const twin = present.find((each) => each.name === name && each.end_date === end_date);
      if (twin && !ids.find('tournament', exported))
        ids.note('tournament', exported, twin.tourn_id);
    }
    const note = (what: string): void =>
      void report.problems.push({ line, message: `The article “${head.title}” ${what}` });

    const stored = live.find((each) => isSameArticle(each, id, head, text));
    const binned = trashed.find((each) => isSameArticle(each, id, head, text));
    if (stored && !(binned && head.deleted_at)) {
      ids.note('article', id, stored.id);
      report.unchanged++;
      if (stored.updated_at !== head.updated_at)
        note('has been changed since the export, and stays as the archive has it.');
    } else if (binned) {
      ids.note('article', id, binned.id);
      report.unchanged++;
      if (!head.deleted_at) note('is in the trash, and stays there.');
    } else {
      const tournamentId = (tourn_id && ids.find('tournament', tourn_id)) ?? null;
      if (tourn_id && !tournamentId) note('is under no tournament, as its own was not found.');
      // Kept without their picture, they would go out under the next one.
      const words = [picture_caption, picture_credit].flatMap((each) => (each ? `“${each}”` : []));
      if (words.length > 0)
        note(`comes without its lead picture, and so without ${listed(words)}. Add them again.`);
      const free = (fields.former_paths ?? []).filter((path) => {
        const fault = formerPathFault(store, path);
        if (fault) note(`comes without one of its old addresses. ${fault}`);
        return !fault;
      });
      const former_paths = free.length > 0 ? free : undefined;
      const article = store.articles.insert(
        { ...fields, former_paths, ...NO_PICTURE, body: text, tourn_id: tournamentId },
        { wantedId: id },
      );
      if (head.deleted_at) store.articles.moveToTrash(article.id, head.deleted_at);
      ids.note('article', id, article.id);
      added.push({ article, note });
      report.added++;
    }
  });

  // One may link to another, so their texts wait until all have their ids.
  for (const { article, note } of added) {
    const { text, loss } = ids.follow(article.body);
    if (text !== article.body) store.texts.replace('article', [article.id], text);
    if (loss) note(loss);
  }
}
