import type { ArticleRecord } from '../../../api/records/article.ts';
import type { Client } from '../../../api/client.ts';
import { ApiError, badField } from '../../../api/errors.ts';
import {
  compareFields,
  differing,
  fieldsOf,
  gistOfText,
  settle,
  type Typing,
} from '../saving/fields.ts';
import { draftsOf, type LocalDrafts, type Storages } from '../saving/local-drafts.ts';
import {
  openEditing,
  type Editing,
  type EditingAccess,
  type Editor,
  type SaveOutcome,
} from '../saving/open-editing.ts';
import {
  checkPublication,
  publicationInput,
  publicationOf,
  type PublicationForm,
} from '../saving/publication-form.ts';
import { newRequestId } from '../ui/request-id.ts';
import { filledIn } from '../ui/typing.ts';

export type ArticleText =
  'title' | 'standfirst' | 'byline' | 'body' | 'picture_caption' | 'picture_credit';

export interface ArticleForm extends Record<ArticleText, string> {
  tourn_id: number | null;
  tells_results: boolean;
  publication: PublicationForm;
}

/** A new article is sent with an id for the request, so that trying again adds it once. */
type Sent = ArticleForm & { request_id?: string };
export type ArticleEditor = Editor<ArticleForm, ArticleRecord>;

export function formOf(article: ArticleRecord | null): ArticleForm {
  return {
    title: article?.title ?? '',
    standfirst: article?.standfirst ?? '',
    byline: article?.byline ?? '',
    body: article?.body ?? '',
    picture_caption: article?.picture_caption ?? '',
    picture_credit: article?.picture_credit ?? '',
    tourn_id: article?.tourn_id ?? null,
    tells_results: article?.tells_results ?? false,
    publication: publicationOf(article ?? { draft: true, publish_at: null }),
  };
}

const FIELDS = Object.keys(formOf(null)) as (keyof ArticleForm)[];
export const PICTURE_WORDS: (keyof ArticleForm)[] = ['picture_caption', 'picture_credit'];
const MAX_TRIES = 3;

export function hasUnsaved({ base, form }: Typing<ArticleForm>): boolean {
  return differing(FIELDS, base, form).length > 0;
}

export function articleDrafts(storages: Storages): LocalDrafts<ArticleForm> {
  return draftsOf<ArticleForm>('article', (typed) => filledIn(formOf(null), typed), storages);
}

function caughtUp(
  typing: Typing<ArticleForm>,
  saved: ArticleRecord,
): Partial<Editing<ArticleForm, ArticleRecord>> {
  const theirs = formOf(saved);
  const { taken, clashes } = compareFields(FIELDS, typing, theirs, (form, field) => {
    const value = form[field];
    return typeof value === 'string' ? gistOfText(value) : value;
  });
  return {
    saved,
    clashes,
    unanswered: typing.unanswered,
    base: { ...theirs, ...fieldsOf(typing.base, clashes) },
    form: { ...typing.form, ...fieldsOf(theirs, taken) },
  };
}

async function load(call: Client, id: number): Promise<ArticleRecord> {
  // An owner's call goes first: once a session has ended, the other would call a draft missing.
  await call('getSite');
  return call('getArticle', { params: { id } });
}

async function save(
  call: Client,
  access: EditingAccess<ArticleForm, ArticleRecord>,
  tries = MAX_TRIES,
): Promise<SaveOutcome> {
  const { get, update } = access;
  const id = get().saved?.id;
  if (id && get().clashes.length === 0) {
    const newest = await load(call, id);
    const credited = get().saved?.picture;
    update(caughtUp(get(), newest));
    // Words typed for a picture that another tab has since replaced need the owner's word.
    if (credited && credited !== newest.picture) {
      const typed = differing(PICTURE_WORDS, get().base, get().form);
      update({ clashes: [...new Set([...get().clashes, ...typed])] });
    }
  }
  const { base, form, clashes, unanswered, saved } = get();
  if (clashes.length > 0) return 'clash';
  if (!gistOfText(form.title)) throw badField('title', 'Give the article a headline.');
  checkPublication(base.publication, form.publication, new Date());

  const fields = saved ? differing(FIELDS, base, form) : FIELDS;
  if (fields.length === 0) {
    update({ unanswered: [], restoredFrom: null });
    return unanswered.length > 0 ? 'saved' : 'unchanged';
  }
  const { publication, ...changes } = fieldsOf(form, fields);
  const earlier: Sent | undefined = unanswered[0];
  const request_id = saved ? undefined : (earlier?.request_id ?? newRequestId());
  const sent: Sent = { ...form, request_id };
  update({ unanswered: [...unanswered, sent] });
  try {
    const input = { ...changes, ...(publication && publicationInput(publication)), id, request_id };
    const article = await call('saveArticle', { input: { ...input, version: saved?.version } });
    update({
      saved: article,
      unanswered: [],
      restoredFrom: null,
      ...settle(get(), form, formOf(article), FIELDS),
    });
    return 'saved';
  } catch (error) {
    const isRefusal = error instanceof ApiError && error.status < 500;
    if (isRefusal) update({ unanswered });
    if (isRefusal && error.field === 'version' && tries > 1) return save(call, access, tries - 1);
    throw error;
  }
}

/** `id` is 0 for a new article. */
export async function openArticle(
  call: Client,
  drafts: LocalDrafts<ArticleForm>,
  id: number,
): Promise<ArticleEditor> {
  return openEditing<ArticleForm, ArticleRecord>(id === 0 ? null : await load(call, id), {
    drafts,
    formOf,
    hasUnsaved,
    caughtUp,
    idOf: (article) => article.id,
    save: (access) => save(call, access),
  });
}
