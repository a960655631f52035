import { isDeepStrictEqual } from 'node:util';
import { deserialize } from 'node:v8';
import { ARTICLE_FIELDS } from '../../../api/fields/article.ts';
import { LIMITS } from '../../../api/limits.ts';
import {
  articleInput,
  type ArticleOrigin,
  type ArticleRecord,
} from '../../../api/records/article.ts';
import type { ChangeList, Difference, ImportReport } from '../../../api/records/import.ts';
import { formerKey } from '../../../site/former-paths.ts';
import { capitalised, counted, listed } from '../../../squash/text/wording.ts';
import { formerPathFault } from '../../articles/former-paths.ts';
import { dayOnOldBlog, type ArticleFields } from '../../articles/table.ts';
import type { Store } from '../../db/store.ts';
import { dayInWords } from '../apply/differences.ts';
import { emptyReport, noteChange } from '../apply/report.ts';
import type { Plan } from '../plan/plan.ts';
import { textHash } from '../rows/text-hash.ts';
import {
  changedThere,
  counterparts,
  hashesOf,
  isEditedHere,
  keepsItsTiming,
  PARTS,
  type Counterpart,
  type Part,
} from './merge.ts';
import type { Blog, MovingPost } from './old-blog.ts';
import { picturesLinkedIn } from './picture-links.ts';
import type { BlogPictures } from './pictures.ts';
import { linker, withoutLeadLink, withPictures } from './place.ts';
import { setProgress, type Progress } from './progress.ts';

/** A blog that has been read, and whose pictures are stored. */
export interface MovingBlog {
  /** A serialised `Blog`, so that the server's own heap need not grow to pass it on. */
  blog: Uint8Array;
  pictures: BlogPictures;
  progress: Progress;
}

/** One post on its way in. */
interface Move {
  post: MovingPost;
  stored: Counterpart | undefined;
  /** As it is to be saved, but for its links and pictures. */
  article: ArticleRecord;
  takesText: boolean;
  notes: string[];
}

type Timing = Pick<ArticleFields, 'draft' | 'publish_at' | 'published_at'>;

const MAX_QUOTED = 120;
const DAY_MS = 24 * 3_600_000;
const labelOf = (part: Part): string => ARTICLE_FIELDS[part].label;
const fitsPage = (text: string): boolean => articleInput.shape.body.safeParse(text).success;

function timingOf({ isDraft, date }: MovingPost, now: string): Timing {
  if (date && date > now)
    return { draft: true, publish_at: isDraft ? null : date, published_at: null };
  return { draft: isDraft, publish_at: null, published_at: date };
}

function stateInWords(article: ArticleRecord): string {
  const { draft, publish_at, published_at } = article;
  if (publish_at) return `Timed for ${dayInWords(publish_at.slice(0, 10))}`;
  return draft || !published_at
    ? 'Draft'
    : `Published ${dayInWords(dayOnOldBlog(article) ?? published_at.slice(0, 10))}`;
}

function pathsOf(
  store: Store,
  post: MovingPost,
  stored: Counterpart | undefined,
  notes: string[],
): Pick<ArticleFields, 'former_paths'> {
  const paths = [...(stored?.former_paths ?? [])];
  for (const path of post.paths) {
    if (paths.some((each) => formerKey(each) === formerKey(path))) continue;
    const isFull = paths.length >= LIMITS.formerPaths;
    const fault = isFull
      ? 'It has too many old addresses.'
      : formerPathFault(store, path, stored?.id);
    if (fault) notes.push(`${fault} So “${path.slice(0, MAX_QUOTED)}” does not lead to it.`);
    else paths.push(path);
  }
  return paths.length > 0 ? { former_paths: paths } : {};
}

/** Asked only once a post would go out, so that a repeat asks nothing. */
function mayGoOut({ questions }: Plan, { unseenPaywall }: Blog): boolean {
  if (!unseenPaywall) return true;
  const answer = questions.ask({
    line: 1,
    scope: 'file',
    kind: 'unseen_paywall',
    question: `This blog used ${unseenPaywall}, and its export does not say which posts were only for members. How should the posts arrive?`,
    choices: [
      { value: 'drafts', label: 'As drafts, for me to publish', meaning: false },
      { value: 'publish', label: 'Published, for everybody to read', meaning: true },
    ],
  });
  return answer ?? false;
}

function add(plan: Plan, blog: Blog, post: MovingPost): Move {
  const { store } = plan;
  const { title, standfirst, byline, body } = post;
  const notes = [...post.notes];
  const isDraft = post.isDraft || !mayGoOut(plan, blog);
  const timing = timingOf({ ...post, isDraft }, store.now());
  const article = store.articles.insert({
    ...{ title, standfirst, byline, body, tourn_id: null, tells_results: false },
    ...{ picture: null, picture_caption: null, picture_credit: null },
    ...timing,
    ...pathsOf(store, post, undefined, notes),
    // Feeds and pages would otherwise announce an old post as just updated.
    updated_at: timing.published_at ?? store.now(),
  });
  return { post, stored: undefined, article, takesText: true, notes };
}

/** The old blog's changes are taken, but never over the owner's without asking. */
function partsToTake(plan: Plan, post: MovingPost, stored: Counterpart): Part[] {
  const changed = changedThere(post, stored);
  const clashing = changed.filter((part) => isEditedHere(stored, part));
  if (clashing.length === 0) return changed;
  const what = listed(clashing.map((part) => labelOf(part).toLowerCase()));
  const takesTheirs = plan.questions.ask({
    line: post.line,
    scope: 'file',
    kind: 'edited_post',
    about: textHash(JSON.stringify([post.key, clashing.map((part) => [post[part], stored[part]])])),
    question: `“${stored.title}” has had its ${what} changed both here and on the old blog. Which should stand?`,
    choices: [
      { value: 'keep', label: 'Keep what is here', meaning: false, isAsStated: true },
      { value: 'replace', label: 'Take the export’s', meaning: true },
    ],
  });
  return takesTheirs ? changed : changed.filter((part) => !clashing.includes(part));
}

function merge(plan: Plan, blog: Blog, post: MovingPost, stored: Counterpart): Move {
  const { store } = plan;
  const [given, before] = [hashesOf(post), stored.origin.given];
  const taken = partsToTake(plan, post, stored);
  const takesText = taken.includes('body');
  const isRetimed = given.timing !== before.timing;
  const hasEdits = PARTS.some((part) => !taken.includes(part) && isEditedHere(stored, part));
  // The owner's work on a draft may be unfinished, so the old blog cannot send it out.
  const takesTiming =
    isRetimed &&
    keepsItsTiming(stored) &&
    !(hasEdits && stored.draft) &&
    (post.isDraft || !stored.draft || mayGoOut(plan, blog));
  const notes = takesText || takesTiming ? [...post.notes] : [];
  if (hasEdits) notes.push('It has been edited here, and those edits stay.');
  if (isRetimed && !takesTiming && post.isDraft !== stored.draft)
    notes.push(`It stays ${stored.draft ? 'a draft' : 'published'}, as you left it here.`);
  const article = {
    ...stored,
    ...Object.fromEntries(taken.map((part) => [part, post[part]])),
    ...(takesTiming && timingOf(post, store.now())),
    ...(given.paths !== before.paths && pathsOf(store, post, stored, notes)),
  };
  return { post, stored, article, takesText, notes };
}

function pictureNotes(
  { body }: ArticleRecord,
  post: MovingPost,
  { faults }: BlogPictures,
): string[] {
  const own = new Set(picturesLinkedIn(post.body));
  const left = [...new Set(picturesLinkedIn(body))].filter((address) => own.has(address));
  const unasked = left.filter((address) => !faults.has(address)).length;
  return [
    ...(unasked > 0
      ? [capitalised(counted(unasked, 'picture stays a link.', 'pictures stay links.'))]
      : []),
    ...left.flatMap((address) => {
      const fault = faults.get(address);
      return fault ? `The picture ${address} stays a link. ${fault}` : [];
    }),
    ...(/^[> ]*\|.*(?<!\\)!\[/m.test(body) ? ['A picture in a table stays a link.'] : []),
  ];
}

/** Only where it is not UTC's day. One that is further off than any clock is a slip. */
function ownDay({ date, day }: MovingPost): Pick<ArticleOrigin, 'day'> {
  const apart = Math.abs(Date.parse(day ?? '') - Date.parse(date?.slice(0, 10) ?? ''));
  return apart === DAY_MS ? { day } : {};
}

/** The article with its pictures, and the hashes that a later import will compare. */
function finished(move: Move, text: string, pictures: BlogPictures): ArticleRecord {
  const { post, stored, takesText, article } = move;
  const given = hashesOf(post);
  const { address = '', caption } = post.lead ?? {};
  const isLinked = picturesLinkedIn(text).includes(address);
  const picture = isLinked && !article.picture && pictures.leads.get(address);
  const hadLead = takesText && article.picture && given.lead === stored?.origin.given.lead;
  const placed = withPictures(
    picture || hadLead ? withoutLeadLink(text, post) : text,
    post,
    pictures,
  );
  const body = placed === article.body || fitsPage(placed) ? placed : article.body;
  const isOurs = takesText || !stored || !isEditedHere(stored, 'body');
  const wasOut = stored ? stored.origin.was_out : article.published_at !== null;
  const written = isOurs ? textHash(body) : stored.origin.written;
  return {
    ...article,
    body,
    ...(picture && { picture, picture_caption: caption || null }),
    origin: { key: post.key, given, written, ...(wasOut && { was_out: true }), ...ownDay(post) },
  };
}

function differencesOf({ stored, takesText }: Move, next: ArticleRecord): Difference[] {
  if (!stored) return [];
  const linked = ({ body }: ArticleRecord): string => String(picturesLinkedIn(body).length);
  const account = (article: ArticleRecord): [string, string][] => [
    ...PARTS.map((part): [string, string] => [labelOf(part), article[part] ?? '']),
    ['State', stateInWords(article)],
    ['Pictures that are links', linked(article)],
    ['Old addresses', article.former_paths?.join(', ') ?? ''],
  ];
  const after = new Map(account(next));
  return account(stored).flatMap(([label, old]) => {
    const now = after.get(label) ?? '';
    if (old === now) return [];
    if (label !== labelOf('body')) return { label, old, new: now };
    return takesText ? { label, old: 'as it is here', new: 'as the export has it' } : [];
  });
}

/** By old path. A link to a draft would lead nowhere, and give away its headline. */
function newAddresses(earlier: Iterable<Counterpart>, moves: Move[]): Map<string, string> {
  const articles = [
    ...[...earlier].filter(({ deleted_at }) => !deleted_at),
    ...moves.map(({ article, post }) => ({ ...article, former_paths: post.paths })),
    ...moves.map(({ article }) => article),
  ];
  return new Map(
    articles.flatMap(({ draft, former_paths = [], url }) =>
      draft ? [] : former_paths.map((path) => [formerKey(path), url] as const),
    ),
  );
}

/** Adds the posts that are new, and brings the others up to date where the owner has not. */
export function applyBlog(
  plan: Plan,
  { blog: packed, pictures, progress }: MovingBlog,
): ImportReport {
  const blog = deserialize(packed) as Blog;
  const { store, options } = plan;
  const report = emptyReport();
  const added: ChangeList = { count: 0, first: [] };
  const known = counterparts(store);
  const total = blog.posts.length;
  const tell = ({ line, title }: MovingPost, notes: string[]): void => {
    if (notes.length > 0) report.problems.push({ line, message: `“${title}”: ${notes.join(' ')}` });
  };

  const moves = blog.posts.flatMap((post, index): Move[] => {
    setProgress(progress, { stage: 'saving', done: index / 2, total });
    const stored = known.get(post.key);
    if (!stored?.deleted_at)
      return [stored ? merge(plan, blog, post, stored) : add(plan, blog, post)];
    report.unchanged++;
    tell(post, ['It is in the trash here, and stays there.']);
    return [];
  });

  const urls = newAddresses(known.values(), moves);
  const link = linker([...blog.sites, ...(options.old_site ? [options.old_site] : [])], urls);
  const byKey = new Map(moves.map(({ post, article }) => [post.key, article]));

  for (const [index, move] of moves.entries()) {
    setProgress(progress, { stage: 'saving', done: (total + index) / 2, total });
    const { post, stored, article, takesText, notes } = move;
    const sequel = byKey.get(post.next ?? '');
    const ending = sequel ? `\n\n[Continued in the next part](${sequel.url})` : '';
    const next = finished(move, takesText ? link(article.body) + ending : article.body, pictures);
    if (!isDeepStrictEqual(next, stored)) store.articles.update(next.id, next);
    const differences = differencesOf(move, next);
    if (!stored) {
      report.added++;
      noteChange(added, {
        title: next.title,
        differences: [{ label: 'State', old: '', new: stateInWords(next) }],
      });
    } else if (differences.length > 0) {
      report.updated++;
      noteChange(report.changes.updates, { title: next.title, differences });
    } else report.unchanged++;
    tell(post, [...notes, ...pictureNotes(next, post, pictures)]);
  }

  const arrivals = moves.flatMap(({ stored, article }) => (stored ? [] : article));
  return {
    ...report,
    changes: { ...report.changes, new_articles: added },
    blog: {
      platform: blog.platform,
      drafts: arrivals.filter(({ draft, publish_at }) => draft && !publish_at).length,
      timed: arrivals.filter(({ publish_at }) => publish_at).length,
      left_out: blog.leftOut,
      pictures: {
        brought: new Set([...pictures.inText.keys(), ...pictures.leads.keys()]).size,
        on_hosts: pictures.toFetch,
        hosts: pictures.hosts,
        need_old_site: pictures.needSite,
        waiting: pictures.waiting,
      },
    },
  };
}
