import { ARTICLE_FIELDS } from '../../api/fields/article.ts';
import { visitorsView } from '../../api/fields/field.ts';
import type { ArticleRecord, TrashedArticle } from '../../api/records/article.ts';
import type { ArticlePicture } from '../../api/rules/picture-rules.ts';
import { formerKey } from '../../site/former-paths.ts';
import { articlePath } from '../../site/page-urls.ts';
import { layoutOf } from '../db/columns.ts';
import { LoggedTable } from '../db/table.ts';

export type ArticleFields = Omit<ArticleRecord, 'id' | 'version' | 'url'>;

type Row = { id: number; draft: number; deleted_at: string | null };

const LAYOUT = layoutOf<ArticleRecord>(ARTICLE_FIELDS);
const COLUMNS = LAYOUT.columns;
const forVisitors = visitorsView(ARTICLE_FIELDS);

const valuesOf = (fields: ArticleFields): (string | number | null)[] =>
  Object.values(LAYOUT.toRow(fields));

/** It holds for as long as the article has the date that it came with. */
export const dayOnOldBlog = ({ origin, published_at }: ArticleFields): string | undefined =>
  published_at && origin?.given.timing.endsWith(published_at) ? origin.day : undefined;

function toRecord(row: Row): ArticleRecord {
  const record = LAYOUT.toRecord(row);
  const published_on = dayOnOldBlog(record);
  return {
    ...record,
    ...(record.origin?.was_out && { is_old_post: true }),
    ...(published_on && { published_on }),
    url: articlePath(record),
  };
}

export class Articles extends LoggedTable {
  /** Unless it is in the trash. */
  get(id: number): ArticleRecord | undefined {
    return this.#where('id = ?', id)[0];
  }

  /** Newest first, with the drafts that have never been out ahead of the rest. */
  all(): ArticleRecord[] {
    return this.#where('true');
  }

  /** As visitors see them. */
  published(): ArticleRecord[] {
    return this.#where('NOT draft').map(forVisitors);
  }

  getPublished(id: number): ArticleRecord | undefined {
    return this.#where('NOT draft AND id = ?', id).map(forVisitors)[0];
  }

  publishedTextHolds(words: string): boolean {
    return this.#where('NOT draft AND instr(body, ?)', words).length > 0;
  }

  dueAt(now: string): ArticleRecord[] {
    return this.#where('publish_at <= ?', now);
  }

  withPicture(picture: string): ArticleRecord[] {
    return this.#where('picture = ?', picture);
  }

  /** Drafts and those in the trash too, as either may yet go out. */
  withFormerPath(path: string): { id: number; title: string; isInTrash: boolean }[] {
    const key = formerKey(path);
    const ending = JSON.stringify(key.split(/[/?]/).at(-1)).slice(1, -1);
    const sql = `SELECT id, title, former_paths, deleted_at FROM articles INDEXED BY articles_by_former_paths
                 WHERE former_paths IS NOT NULL AND instr(lower(former_paths), ?)`;
    return this.db
      .all<Row & { title: string; former_paths: string }>(sql, ending)
      .filter((row) => (JSON.parse(row.former_paths) as string[]).map(formerKey).includes(key))
      .map(({ id, title, deleted_at }) => ({ id, title, isInTrash: deleted_at !== null }));
  }

  /** Newest first. */
  inTrash(): TrashedArticle[] {
    return this.db
      .all<Row & { deleted_at: string }>(
        'SELECT * FROM articles WHERE deleted_at IS NOT NULL ORDER BY deleted_at DESC, id DESC',
      )
      .map((row) => ({ ...toRecord(row), deleted_at: row.deleted_at }));
  }

  /** The id of the article that a request added, even if it is now in the trash. */
  addedBy(requestId: string): number | undefined {
    const sql = 'SELECT id FROM articles WHERE request_id = ?';
    return this.db.get<{ id: number }>(sql, requestId)?.id;
  }

  /** It takes the wanted id if that is free. */
  insert(
    fields: ArticleFields,
    { requestId, wantedId }: { requestId?: string | null; wantedId?: number } = {},
  ): ArticleRecord {
    const isFree = wantedId && !this.db.get('SELECT 1 FROM articles WHERE id = ?', wantedId);
    const row = this.db.one<Row>(
      `INSERT INTO articles (id, request_id, version, ${COLUMNS.join(', ')})
       VALUES (?, ?, 1, ${COLUMNS.map(() => '?').join(', ')}) RETURNING *`,
      isFree ? wantedId : null,
      requestId ?? null,
      ...valuesOf(fields),
    );
    if (!fields.draft) this.changes.touch('article', row.id);
    return toRecord(row);
  }

  update(id: number, fields: ArticleFields): ArticleRecord {
    const columns = COLUMNS.map((column) => `${column} = ?`).join(', ');
    return this.#set(id, `version = version + 1, ${columns}`, ...valuesOf(fields));
  }

  /** No save carries the picture, so the version stays, and an open editor meets no clash. */
  setPicture(id: number, fields: ArticlePicture): void {
    const cells = Object.entries(LAYOUT.toRow(fields)).filter(([name]) =>
      name.startsWith('picture'),
    );
    const columns = cells.map(([name]) => `${name} = ?`).join(', ');
    this.#set(id, columns, ...cells.map(([, value]) => value));
  }

  moveToTrash(id: number, now: string): void {
    this.#set(id, 'deleted_at = ?', now);
  }

  restore(id: number): ArticleRecord {
    return this.#set(id, 'deleted_at = NULL');
  }

  /** For one that is in the trash, and so already gone from the site. */
  remove(id: number): void {
    this.db.run('DELETE FROM articles WHERE id = ?', id);
  }

  /** A tournament's articles outlive it. */
  detachFrom(tournamentId: number): void {
    const sql = 'SELECT id FROM articles WHERE tourn_id = ?';
    for (const { id } of this.db.all<{ id: number }>(sql, tournamentId))
      this.#set(id, 'tourn_id = NULL, version = version + 1');
  }

  #where(condition: string, ...values: (string | number)[]): ArticleRecord[] {
    const sql = `SELECT * FROM articles WHERE deleted_at IS NULL AND ${condition}
                 ORDER BY published_at DESC NULLS FIRST, id DESC`;
    return this.db.all<Row>(sql, ...values).map(toRecord);
  }

  /** Visitors read the change log, so it names an article only as they see it come, change or go. */
  #set(id: number, columns: string, ...values: (string | number | null)[]): ArticleRecord {
    const wasOut = this.getPublished(id) !== undefined;
    const sql = `UPDATE articles SET ${columns} WHERE id = ? RETURNING *`;
    const row = this.db.one<Row>(sql, ...values, id);
    if (wasOut || (!row.draft && !row.deleted_at)) this.changes.touch('article', id);
    return toRecord(row);
  }
}
