import type { PlacedPicture } from '../../api/writing/marks.ts';
import { sizedPictureFile, TEXT_PICTURE_WIDTHS } from '../../site/picture-paths.ts';
import { typeset } from '../../squash/text/typeset.ts';
import { escapeHtml as safe } from '../markdown.ts';
import { sidesOf, type Switched } from '../spoilers/index.ts';
import type { CardPart, CardView } from './cards.ts';
import { withWholeScores } from './whole-scores.ts';

/* Strings, where other markup is Astro's, because the editor and the feeds draw them too. */

function partHtml({ text, bars = [], side }: CardPart): string {
  const rows = bars.map(
    ([name, percent]) =>
      `<li><span>${safe(name)}</span> <progress aria-hidden="true" max="100" value="${Number(percent) || 0}"></progress> <b>${safe(percent)}%</b></li>`,
  );
  const list = rows.length > 0 ? `<ol>${rows.join('')}</ol>` : '';
  return `<div${side ? ` class="${side}"` : ''}><p>${withWholeScores(text)}</p>${list}</div>`;
}

const WITHHELD_CARD = `<div class="live-card no-result"><p>This card tells a recent result.</p><a href="#show-results">Show results</a></div>\n`;

export function cardsHtml(card: Switched<CardView | null>): string {
  return sidesOf(card)
    .map(([view, side]) =>
      view ? cardHtml(view, side) : side === 'no-result' ? WITHHELD_CARD : '',
    )
    .join('');
}

function cardHtml({ kicker, title, url, parts }: CardView, side?: string): string {
  return `<div class="live-card${side ? ` ${side}` : ''}"><p class="kicker">${safe(kicker)}</p><a href="${safe(url)}">${safe(title)}</a>${parts.map(partHtml).join('')}</div>\n`;
}

/** With no switch to open them, fresh results are left out. */
export function cardSentence({ kicker, title, url, parts }: CardView): string {
  const sentences = parts
    .filter(({ side }) => side !== 'result')
    .map(({ text, bars }) =>
      bars ? `${text} ${bars.map(([name, percent]) => `${name} ${percent}%`).join(', ')}.` : text,
    );
  return `<p><a href="${safe(url)}">${safe(title)}</a> (${safe(kicker)}). ${safe(sentences.join(' '))}</p>\n`;
}

/** `linkTo` gives a stored file's address. A plain figure has one size, as a mail needs. */
export function figureHtml(
  { picture, width, height, caption, credit }: PlacedPicture,
  linkTo: (file: string) => string,
  isPlain: boolean,
): string {
  const link = (size: number): string => safe(linkTo(sizedPictureFile(picture, size)));
  const srcset = TEXT_PICTURE_WIDTHS.map((size) => `${link(size)} ${size}w`).join(', ');
  const sizes = isPlain
    ? ''
    : ` srcset="${srcset}" sizes="min(100vw, 38rem)" width="${width}" height="${height}" loading="lazy"`;
  const words = [
    (isPlain ? safe : withWholeScores)(typeset(caption)),
    credit && `<small>${safe(credit)}</small>`,
  ].filter(Boolean);
  const below = words.length > 0 ? `<figcaption>${words.join(' ')}</figcaption>` : '';
  // The caption describes it, and would otherwise be read out twice.
  return `<figure><img src="${link(TEXT_PICTURE_WIDTHS[1])}"${sizes} alt="${caption ? '' : 'Picture'}">${below}</figure>\n`;
}
