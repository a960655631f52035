import { cleanLine } from '../../../../api/fields/values.ts';
import { LIMITS } from '../../../../api/limits.ts';
import { markdown } from '../../../../api/writing/parse.ts';
import { formerPathOf } from '../../../../site/former-paths.ts';
import { withinLimit } from '../html.ts';
import { pictureLink } from '../picture-links.ts';
import type { MovingPost, OldPost } from '../old-blog.ts';
import { wordsIn } from '../read/values.ts';
import { blocksInMarkdown, markdownOf, storedAddress } from './to-markdown.ts';

const UNTITLED_CHARACTERS = 60;
/** What a picture or a video counts for, so that a text full of them still fits a page. */
const PICTURE_CHARACTERS = 450;
/** Leaves room for the lead picture's link, and for the link to the next part. */
const PART_CHARACTERS = LIMITS.writeUpCharacters - 3_000;

function shortened(text: string, most: number): string {
  if (text.length <= most) return text;
  return `${text.slice(0, most - 1).replace(/\s+\S*$/, '')}…`.toWellFormed();
}

const asParagraph = (value: string): string =>
  markdownOf({ type: 'paragraph', children: [{ type: 'text', value }] });

const costOf = (text: string): number =>
  text.length + (text.split('![').length - 1) * PICTURE_CHARACTERS;

/** Packs the pieces into as few texts as fit. One that fits none is cut at lines, then at words. */
function packed(pieces: string[], [joint = '', ...finer]: string[]): string[] {
  const parts: string[] = [];
  let cost = Infinity;
  for (const piece of pieces) {
    const fits = costOf(piece) <= PART_CHARACTERS;
    const cut = finer[0] ? piece.split(finer[0]) : [...piece];
    for (const each of fits ? [piece] : packed(cut, finer)) {
      cost += joint.length + costOf(each);
      if (cost <= PART_CHARACTERS) parts.push(`${parts.pop()}${joint}${each}`);
      else {
        parts.push(each);
        cost = costOf(each);
      }
    }
  }
  return parts;
}

function whyDraft({ heldBack, isDraft, date }: OldPost, hasText: boolean): string | null {
  if (heldBack || isDraft) return heldBack;
  if (!hasText) return 'it has no text';
  return date ? null : 'its date cannot be read';
}

/** The post within this site's limits, with none of its words lost. A long one comes in parts. */
export function fitPost(post: OldPost, line: number, site: string | undefined): MovingPost[] {
  const html = withinLimit(post.html, post.title);
  const notes = new Set(post.notes);
  const blocks = blocksInMarkdown({ ...post, html }, site, (note) => notes.add(note));
  const [given = '', standfirst = '', byline = ''] = [post.title, post.standfirst, post.byline].map(
    cleanLine,
  );

  const overlong = [
    ['headline', given, LIMITS.nameCharacters],
    ['standfirst', standfirst, LIMITS.standfirstCharacters],
    ['byline', byline, LIMITS.nameCharacters],
  ] as const;
  for (const [name, words, most] of overlong.toReversed()) {
    if (words.length <= most) continue;
    blocks.unshift(asParagraph(words));
    notes.add(`Its ${name} is too long, so the whole of it opens the text.`);
  }
  const opening = (): string =>
    cleanLine(wordsIn(markdown.render(blocks.slice(0, 20).join('\n\n'))));
  const title = given || shortened(opening(), UNTITLED_CHARACTERS) || 'Untitled';
  if (!given) notes.add('It had no headline, so it has been given one.');
  if ([title, standfirst, html].some((text) => text.includes('\uFFFD')))
    notes.add('Some of its letters are damaged in the export, and show as �.');

  const address = post.lead && storedAddress(post.lead.address, site);
  const caption = cleanLine(post.lead?.caption ?? '');
  let lead = address ? { address, caption } : null;
  if (lead && caption.length > LIMITS.standfirstCharacters) {
    blocks.unshift(pictureLink(lead));
    notes.add('Its lead picture’s caption is too long, so the picture opens the text.');
    lead = null;
  }

  const reason = whyDraft(post, blocks.length > 0 || lead !== null);
  const whole = blocks.join('\n\n');
  const isShort =
    costOf(whole) + (lead ? costOf(pictureLink(lead)) : 0) <= LIMITS.writeUpCharacters;
  const parts = isShort ? [whole] : packed(blocks, ['\n\n', '\n', ' ']);
  if (parts.length > 1)
    notes.add(`It is too long for one article, so it is in ${parts.length} parts.`);
  const keyOf = (part: number): string => (part > 0 ? `${post.key} part ${part + 1}` : post.key);

  return parts.map((text, part) => {
    const ending = part > 0 ? ` (part ${part + 1})` : '';
    const shared = {
      key: keyOf(part),
      line,
      title: shortened(title, LIMITS.nameCharacters - ending.length) + ending,
      byline: shortened(byline, LIMITS.nameCharacters) || null,
      date: post.isDraft ? null : post.date,
      day: post.day,
      isDraft: post.isDraft || reason !== null,
      ...(part + 1 < parts.length && { next: keyOf(part + 1) }),
    };
    if (part > 0)
      return { ...shared, standfirst: null, body: text, lead: null, paths: [], notes: [] };
    return {
      ...shared,
      standfirst: standfirst.length > LIMITS.standfirstCharacters ? null : standfirst || null,
      // Until the lead picture itself comes, a link to it ends the text.
      body: [text, lead && pictureLink(lead)].filter(Boolean).join('\n\n'),
      lead,
      paths: post.addresses.map(formerPathOf),
      notes: [...(reason ? [`It arrives as a draft, as ${reason}.`] : []), ...notes],
    };
  });
}
