import { LIMITS } from '../limits.ts';
import { DERIVED, namesWith, PUBLIC, type Fields } from './field.ts';

const SENTENCE = { ...PUBLIC, text: 'line', max: LIMITS.standfirstCharacters } as const;

/** Visitors see nothing at all of a draft. */
export const ARTICLE_FIELDS = {
  id: DERIVED,
  title: { ...PUBLIC, label: 'Headline' },
  standfirst: { ...SENTENCE, label: 'Standfirst' },
  byline: { ...PUBLIC, label: 'Byline', text: 'line', about: "Without one, pages show the site's" },
  body: { ...PUBLIC, label: 'Text' },
  picture: PUBLIC,
  picture_caption: { ...SENTENCE, label: 'Picture’s caption' },
  picture_credit: { ...PUBLIC, label: 'Picture’s credit', text: 'line' },
  picture_terms: { ...PUBLIC, optional: true, storedAs: 'json' },
  picture_focus: { ...PUBLIC, optional: true, storedAs: 'json' },
  tourn_id: PUBLIC,
  tells_results: { ...PUBLIC, storedAs: 'flag', blank: false },
  results_unstated: { optional: true, storedAs: 'flag', nullIfBlank: true },
  draft: { ...PUBLIC, storedAs: 'flag', blank: false },
  publish_at: PUBLIC,
  published_at: { ...PUBLIC, label: 'Date' },
  former_paths: { ...PUBLIC, label: 'Old addresses', optional: true, storedAs: 'json' },
  origin: { optional: true, storedAs: 'json' },
  is_old_post: { ...DERIVED, optional: true },
  published_on: { ...DERIVED, optional: true },
  updated_at: PUBLIC,
  version: DERIVED,
  url: DERIVED,
} as const satisfies Fields;

export const ARTICLE_TEXTS = namesWith(ARTICLE_FIELDS, 'text');
