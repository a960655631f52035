import type { Mark } from '../../api/writing/marks.ts';
import { playerPath } from '../../site/page-urls.ts';
import { href } from '../../site/paths.ts';
import { SIZED_PICTURES } from '../../site/picture-paths.ts';
import { hasPage } from '../../squash/players/entries.ts';
import { renderMarkdown, type Setting } from '../markdown.ts';
import type { Site } from '../site.ts';
import { switched } from '../spoilers/index.ts';
import { cardView, presentPlayerId } from './cards.ts';
import { cardSentence, cardsHtml, figureHtml } from './markup.ts';

type WritingOptions = Pick<Setting, 'topHeading' | 'isPlain'>;

export function playerLink(site: Site, playerId: string): string | null {
  const id = presentPlayerId(site, playerId);
  return site.archive.players.has(id) && hasPage(site.archive, id) ? href(playerPath(id)) : null;
}

/** A write-up or an article as HTML that is safe to put in a page as it is, inside `.prose`. */
export function renderWriting(site: Site, text: string, options: WritingOptions = {}): string {
  const { isPlain = false, topHeading } = options;
  function drawMark(mark: Mark): string {
    if (mark.kind === 'picture') {
      if (site.missingPictures.includes(mark.picture)) return '';
      return figureHtml(mark, (file) => href(SIZED_PICTURES + file), isPlain);
    }
    const card = switched(site, (each) => cardView(each, mark));
    if (!isPlain) return cardsHtml(card);
    return card.hidden ? cardSentence(card.hidden) : '';
  }
  return renderMarkdown(text, {
    topHeading,
    isPlain,
    drawMark,
    playerLink: (id) => playerLink(site, id),
  });
}
