import { isDeepStrictEqual } from 'node:util';
import { ARTICLE_FIELDS, ARTICLE_TEXTS } from '../../api/fields/article.ts';
import { textsAfterSave } from '../../api/fields/field.ts';
import type { ArticleInput, ArticleRecord } from '../../api/records/article.ts';
import { ApiError, badField } from '../../api/errors.ts';
import { checkYear } from '../db/check-year.ts';
import { kept, knownTournament, required, type Saved } from '../db/saved.ts';
import type { Store } from '../db/store.ts';
import { nextTimedDraft } from '../db/timed-draft.ts';
import type { ArticleFields } from './table.ts';
import { hasUnknownResult } from './unknown-result.ts';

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
  isDraft: boolean,
): Pick<ArticleFields, 'tells_results' | 'results_unstated'> {
  if (typeof said === 'boolean') return { tells_results: said };
  const isSettled = stored && (stored.published_at || (said !== null && !stored.results_unstated));
  if (isSettled) return { tells_results: stored.tells_results };
  return isDraft
    ? { tells_results: false, results_unstated: true }
    : { tells_results: hasUnknownResult(store) };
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
  return {
    title,
    ...textsAfterSave(ARTICLE_FIELDS, ARTICLE_TEXTS, input, stored),
    body,
    picture: stored?.picture ?? null,
    tourn_id: kept(input.tourn_id, stored?.tourn_id),
    ...nextTelling(store, input, stored, timing.draft),
    ...timing,
    published_at: stored?.published_at ?? (timing.draft ? null : now),
    updated_at: stored?.updated_at ?? now,
  };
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
  const { results_unstated: _, ...settled } = stored;
  if (isDeepStrictEqual({ ...settled, ...fields }, stored))
    return { record: stored, change: 'unchanged' };
  checkVersion(input, stored);
  const record = store.articles.update(stored.id, { ...fields, updated_at: now });
  return { record, change: 'updated' };
}
