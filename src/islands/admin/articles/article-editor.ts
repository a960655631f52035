import type { ArticleRecord } from '../../../api/records/article.ts';
import { badField } from '../../../api/errors.ts';
import { formerPathOf } from '../../../site/former-paths.ts';
import { compareFields, differing, fieldsOf, gistOfText, settle } from '../saving/fields.ts';
import type { Editor, RecordKind } from '../saving/editor.ts';
import {
  checkPublication,
  publicationInput,
  publicationOf,
  type PublicationForm,
} from '../saving/publication-form.ts';

export type ArticleText =
  'title' | 'standfirst' | 'byline' | 'body' | 'picture_caption' | 'picture_credit';

export interface ArticleForm extends Record<ArticleText, string> {
  tourn_id: number | null;
  /** Null leaves it to be settled when the article first goes out. */
  tells_results: boolean | null;
  publication: PublicationForm;
  /** An instant in UTC, or empty. */
  published_at: string;
  /** One a line. */
  former_paths: string;
}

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
    tells_results: !article || article.results_unstated ? null : article.tells_results,
    publication: publicationOf(article ?? { draft: true, publish_at: null }),
    published_at: article?.published_at ?? '',
    former_paths: article?.former_paths?.join('\n') ?? '',
  };
}

const FIELDS = Object.keys(formOf(null)) as (keyof ArticleForm)[];
export const PICTURE_LABELS = { picture_caption: 'Its caption', picture_credit: 'Its credit' };
export const PICTURE_WORDS = Object.keys(PICTURE_LABELS) as (keyof typeof PICTURE_LABELS)[];

const pathsIn = (lines: string): string[] => lines.split('\n').map(formerPathOf).filter(Boolean);

function gistOf(form: ArticleForm, field: keyof ArticleForm): unknown {
  if (field === 'former_paths') return pathsIn(form[field]);
  const value = form[field];
  return typeof value === 'string' ? gistOfText(value) : value;
}

export const ARTICLE: RecordKind<ArticleForm, ArticleRecord> = {
  noun: 'article',
  blank: formOf(null),
  idOf: ({ id }) => id,
  formOf,
  async load(call, id) {
    // An owner's call goes first: once a session has ended, the other would call a draft missing.
    await call('getSite');
    return call('getArticle', { params: { id } });
  },
  compare(state, theirs, { picture }) {
    const { taken, clashes } = compareFields(FIELDS, state, theirs, gistOf);
    // Words typed for a picture that another tab has since replaced need the owner's word.
    const isReplaced = state.saved?.picture && state.saved.picture !== picture;
    const typed = isReplaced ? differing(PICTURE_WORDS, theirs, state.form) : [];
    const stranded = typed.filter((field) => !taken.includes(field));
    return { taken, clashes: [...new Set([...clashes, ...stranded])] };
  },
  check(base, form, now) {
    if (!gistOfText(form.title)) throw badField('title', 'Give the article a headline.');
    checkPublication(base.publication, form.publication, now);
  },
  async send({ call, get, update }, { request_id, ...form }) {
    const { saved, base } = get();
    const fields = saved ? differing(FIELDS, base, form) : FIELDS;
    if (fields.length === 0) return false;
    const { publication, former_paths, ...changes } = fieldsOf(form, fields);
    const paths = former_paths !== undefined && { former_paths: pathsIn(former_paths) };
    const input = {
      ...changes,
      ...paths,
      ...(publication && publicationInput(publication)),
      request_id,
    };
    const article = await call('saveArticle', {
      input: { ...input, id: saved?.id, version: saved?.version },
    });
    update({ saved: article, ...settle(get(), form, formOf(article), FIELDS) });
    return true;
  },
};
