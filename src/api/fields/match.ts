import { LIMITS } from '../limits.ts';
import { DERIVED, namesWith, PUBLIC, type Field, type NameWith } from './field.ts';

export interface MatchField extends Field {
  /** It is the owner's work on these two players, and this is what a draw calls it. */
  work?: string;
  /** The editor's form holds it, as text. */
  inEditor?: true;
  /** A text's column in files, if not of the same name. */
  heading?: string;
  /** Other headings that import reads as that column. */
  otherHeadings?: readonly string[];
  /** Undoing an import restores it only together with this other field. */
  goesWith?: string;
}

const TYPED = { ...PUBLIC, inEditor: true } as const;
const WRITTEN = { public: 'published', inEditor: true, blank: '' } as const;

export const MATCH_FIELDS = {
  id: DERIVED,
  tourn_id: { ...PUBLIC, label: 'Tournament' },
  draw: { ...PUBLIC, label: 'Draw' },
  rndName: { ...TYPED, label: 'Round', column: 'round' },
  id_name_one: { ...TYPED, label: 'Player one', words: 'player one' },
  id_name_two: { ...TYPED, label: 'Player two', words: 'player two' },
  name_one: DERIVED,
  name_two: DERIVED,
  seed_one: { ...TYPED, label: 'Seed of player one', words: 'player one’s seed' },
  seed_two: { ...TYPED, label: 'Seed of player two', words: 'player two’s seed' },
  rank_one: { ...TYPED, label: 'Rank of player one', words: 'player one’s rank' },
  rank_two: { ...TYPED, label: 'Rank of player two', words: 'player two’s rank' },
  country_one: { ...TYPED, label: 'Country of player one', words: 'player one’s country' },
  country_two: { ...TYPED, label: 'Country of player two', words: 'player two’s country' },
  date_time: { ...DERIVED, label: 'Day and time' },
  date_known: DERIVED,
  schedule: { ...PUBLIC, goesWith: 'result' },
  court: { ...TYPED, label: 'Court', text: 'line', otherHeadings: ['court_name', 'venue'] },
  predictionString: {
    ...WRITTEN,
    label: 'Pick',
    text: 'line',
    column: 'prediction',
    heading: 'prediction',
    otherHeadings: ['predictionString', 'pick', 'tip', 'my_pick', 'our_pick', 'forecast'],
    work: 'a pick',
  },
  pick: { public: 'published', storedAs: 'json', goesWith: 'predictionString' },
  // A draft's log holds only picks that visitors were once shown.
  pick_log: { ...PUBLIC, storedAs: 'json' },
  headline: {
    ...WRITTEN,
    label: 'Headline',
    text: 'line',
    about: 'Empty when the owner has written none',
    nullIfBlank: true,
    work: 'a headline',
  },
  standfirst: {
    ...WRITTEN,
    label: 'Standfirst',
    text: 'line',
    max: LIMITS.standfirstCharacters,
    about: 'Empty when the owner has written none',
    nullIfBlank: true,
    work: 'a standfirst',
  },
  summary: {
    ...WRITTEN,
    label: 'Write-up',
    text: 'markdown',
    max: LIMITS.writeUpCharacters,
    about: 'Markdown',
    otherHeadings: ['write_up', 'preview', 'preview_text', 'article'],
    work: 'a write-up',
  },
  summaryExists: DERIVED,
  lead_picture: { public: 'published', optional: true, storedAs: 'json' },
  written_at: { public: 'published', goesWith: 'summary' },
  draft: { public: 'published', storedAs: 'flag', blank: false },
  publish_at: { public: 'published', label: 'Time to publish', goesWith: 'draft' },
  from_draw: { ...PUBLIC, storedAs: 'flag', blank: false, nullIfBlank: true },
  result: { ...PUBLIC, storedAs: 'json' },
  report: {
    ...WRITTEN,
    label: 'Report',
    text: 'markdown',
    about: 'Markdown, written after play. Pages show it only with the result',
    nullIfBlank: true,
    work: 'a report',
  },
  video_url: {
    public: 'published',
    inEditor: true,
    label: 'Video',
    words: 'the video’s address',
    text: 'address',
    httpsOnly: true,
    about: 'Pages show it only with the result',
    work: 'a video',
  },
  source_url: {
    ...PUBLIC,
    label: 'Source',
    text: 'address',
    otherHeadings: ['source', 'source_link', 'url', 'link'],
  },
  version: DERIVED,
  url: DERIVED,
} as const satisfies Record<string, MatchField>;

type Table = typeof MATCH_FIELDS;
export type MatchText = NameWith<Table, 'text'>;
export type MatchHeading = {
  [Name in MatchText]: Table[Name] extends { heading: infer Heading } ? Heading : Name;
}[MatchText];

export const matchField = (name: keyof Table): MatchField => MATCH_FIELDS[name];
export const headingOf = (name: MatchText): MatchHeading =>
  (matchField(name).heading ?? name) as MatchHeading;

export const MATCH_TEXTS = namesWith(MATCH_FIELDS, 'text');
export const MATCH_MARKDOWN = MATCH_TEXTS.filter((name) => matchField(name).text === 'markdown');
export const OWNERS_WORK = namesWith(MATCH_FIELDS, 'work');
