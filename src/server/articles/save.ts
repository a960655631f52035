import { isDeepStrictEqual } from 'node:util';
import { ARTICLE_FIELDS, ARTICLE_TEXTS } from '../../api/fields/article.ts';
import { textsAfterSave } from '../../api/fields/field.ts';
import type { ArticleInput, ArticleRecord } from '../../api/records/article.ts';
import { ApiError, badField } from '../../api/errors.ts';
import { sortableInstant } from '../../squash/time/years.ts';
import { checkYear } from '../db/check-year.ts';
import { kept, knownTournament, required, type Saved } from '../db/saved.ts';
import type { Store } from '../db/store.ts';
import { nextTimedDraft } from '../db/timed-draft.ts';
import { nextFormerPaths } from './former-paths.ts';
import type { ArticleFields } from './table.ts';
import { hasUnknownResult } from './unknown-result.ts';

/** A result is unknown for less long than this, so an article dated earlier cannot tell one. */
const LONG_AGO_MS = 2 * 24 * 60 * 60 * 1000;

function articleToUpdate(store: Store, input: ArticleInput): ArticleRecord | undefined {
  const id = input.id || (input.request_id && store.articles.addedBy(input.request_id));
  if (!id) return undefined;
  const stored = store.articles.get(id);
  if (stored) return stored;
  const message = 'This article has been deleted. Bring it back from the trash, then save again.';
  const forPrograms = `No article has the id ${id}. Leave id and request_id out to add one.`;
  throw new ApiError('not_found', message, { field: 'id', forPrograms });
}

function checkVersion({ id, version }: ArticleInput, stored: ArticleRecord): void {
  if (!id || (version ?? stored.version) === stored.version) return;
  const message = 'This article was changed elsewhere. Check it, then save again.';
  const forPrograms = `Article ${id} is now at version ${stored.version}, not ${version}. Read it again before saving.`;
  throw new ApiError('clash', message, { field: 'version', forPrograms });
}

/** Unless the owner has said, it depends on whether a result is unknown when it first goes out. */
function nextTelling(
  store: Store,
  { tells_results: said }: ArticleInput,
  stored: ArticleRecord | undefined,
  { draft, published_at }: Pick<ArticleFields, 'draft' | 'published_at'>,
): Pick<ArticleFields, 'tells_results' | 'results_unstated'> {
  if (typeof said === 'boolean') return { tells_results: said };
  const isSettled = stored && !stored.results_unstated && (stored.published_at || said !== null);
  if (isSettled) return { tells_results: stored.tells_results };
  const age = published_at ? Date.parse(store.now()) - Date.parse(published_at) : 0;
  return draft
    ? { tells_results: false, results_unstated: true }
    : { tells_results: age < LONG_AGO_MS && hasUnknownResult(store) };
}

function nextDate(
  { published_at: said }: ArticleInput,
  stored: ArticleRecord | undefined,
  isDraft: boolean,
  now: string,
): string | null {
  checkYear('published_at', said, stored?.published_at);
  const given = said && sortableInstant(Date.parse(said));
  if (given && given > now && given !== stored?.published_at) {
    throw badField(
      'published_at',
      'The date must be in the past. To publish later, give the article a time to go out.',
      'published_at must be in the past. To publish later, send publish_at.',
    );
  }
  if (isDraft) return kept(given, stored?.published_at);
  return given ?? (given === null && stored?.draft ? null : stored?.published_at) ?? now;
}

function nextFields(
  store: Store,
  input: ArticleInput,
  stored: ArticleRecord | undefined,
  now: string,
): ArticleFields {
  const title = input.title ?? stored?.title;
  if (!title) throw badField('title', 'Give the article a headline.', 'An article needs title.');
  const body = required('body', input.body ?? stored?.body, 'article');
  checkYear('publish_at', input.publish_at, stored?.publish_at);
  const timing = nextTimedDraft(input, stored, now);
  if (!body.trim() && (!timing.draft || timing.publish_at)) {
    throw badField('body', 'The article has no text yet. Write some, or keep it as a draft.');
  }
  const published_at = nextDate(input, stored, timing.draft, now);
  return {
    title,
    ...textsAfterSave(ARTICLE_FIELDS, ARTICLE_TEXTS, input, stored),
    body,
    picture: stored?.picture ?? null,
    ...(stored?.picture_terms &&
      input.picture_credit !== null && { picture_terms: stored.picture_terms }),
    ...(stored?.picture_focus && { picture_focus: stored.picture_focus }),
    tourn_id: kept(input.tourn_id, stored?.tourn_id),
    ...nextTelling(store, input, stored, { draft: timing.draft, published_at }),
    ...timing,
    published_at,
    ...nextFormerPaths(store, input.former_paths, stored),
    ...(stored?.origin && { origin: stored.origin }),
    updated_at: stored?.updated_at ?? published_at ?? now,
  };
}

/** A new date or old address corrects no words, so pages and feeds announce no update. */
function nextUpdatedAt(stored: ArticleRecord, fields: ArticleFields, now: string): string {
  const { published_at, former_paths: _, ...rest } = fields;
  if (!published_at || !isDeepStrictEqual({ ...stored, ...rest }, stored)) return now;
  const isCorrected = stored.updated_at !== stored.published_at;
  return isCorrected && stored.updated_at > published_at ? stored.updated_at : published_at;
}

/** Adds an article, or updates the one that the input names. Call it inside a transaction. */
export function saveArticle(store: Store, input: ArticleInput): Saved<ArticleRecord> {
  const stored = articleToUpdate(store, input);
  if (input.tourn_id) knownTournament(store, 'tourn_id', input.tourn_id);
  const now = store.now();
  const fields = nextFields(store, input, stored, now);
  if (!stored) {
    const record = store.articles.insert(fields, { requestId: input.request_id });
    return { record, change: 'added' };
  }
  // A save sent again after a lost reply is a version behind, and is no clash.
  const { results_unstated: _, former_paths: __, ...settled } = stored;
  if (isDeepStrictEqual({ ...settled, ...fields }, stored))
    return { record: stored, change: 'unchanged' };
  checkVersion(input, stored);
  const updated_at = nextUpdatedAt(stored, fields, now);
  const record = store.articles.update(stored.id, { ...fields, updated_at });
  return { record, change: 'updated' };
}
