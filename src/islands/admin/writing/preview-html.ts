import { addressOf } from '../../../api/client.ts';
import type { Card, Mark } from '../../../api/writing/marks.ts';
import { parseWriting, SIZE_HINT } from '../../../api/writing/parse.ts';
import { playerPath } from '../../../site/page-urls.ts';
import { apiBase, href } from '../../../site/paths.ts';
import { renderMarkdown } from '../../../views/markdown.ts';
import type { Site } from '../../../views/site.ts';
import { switched } from '../../../views/spoilers/index.ts';
import { cardView } from '../../../views/writing/cards.ts';
import { cardsHtml, figureHtml } from '../../../views/writing/markup.ts';
import { playerLink } from '../../../views/writing/render-writing.ts';

const GONE: Record<Card['kind'], string> = {
  match: 'This match is deleted or not published',
  fact: 'This fact no longer holds, or its match is deleted or not published',
  chances: 'This draw is gone, or has no title chances yet',
};
export const OUTSIDE_PICTURE =
  'A picture from another site shows as a link, since it would report each reader to that site. To show it, upload it with Picture.';
export const LOST_PICTURE =
  'A picture did not load. If it came from another archive, upload it again.';

const notice = (words: string): string => `<p class="notice font-sans text-sm">${words}</p>`;

/** A card or a picture as its page will have it. */
export function markHtml(mark: Mark, site: Site | null): string {
  // From the API, as a picture just uploaded is not yet in any release.
  if (mark.kind === 'picture')
    return figureHtml(mark, (file) => apiBase() + addressOf('getPicture', { file }), false);
  if (!site) return notice('Loading this card…');
  const card = switched(site, (each) => cardView(each, mark));
  return card.shown ? cardsHtml(card) : notice(`${GONE[mark.kind]}, so readers see no card here.`);
}

/** The text as its page will have it, with a word wherever readers will get less. */
export function previewOf(
  text: string,
  site: Site | null,
): { html: string; warning: string | null } {
  if (!parseWriting(text)) return { html: '', warning: `To be saved, this must be ${SIZE_HINT}.` };
  let warning: string | null = null;
  const html = renderMarkdown(text, {
    drawMark: (mark) => markHtml(mark, site),
    playerLink: (id) => (site ? playerLink(site, id) : href(playerPath(id))),
    onOutsidePicture: () => (warning = OUTSIDE_PICTURE),
  });
  return { html, warning };
}
