import { counted } from '../../squash/text/wording.ts';
import { element } from '../element.ts';
import { fragmentOf, LINK_PREFIX, newsIn, readFragment, type Belongings } from './kept-link.ts';
import { drawKept, keepAll, kept, NOT_KEPT } from './kept.ts';

const DAMAGED =
  'That link is damaged or cut short, so nothing was changed. Open the whole link, or make a new one.';

const belongings = (): Belongings => ({
  picks: kept('readerPicks'),
  follows: [...kept('followedPlayers').keys()],
});

/** Empty if there are none. */
function inWords({ picks, follows }: Belongings): string {
  return [
    picks.size > 0 && counted(picks.size, 'pick'),
    follows.length > 0 && counted(follows.length, 'followed player'),
  ]
    .filter(Boolean)
    .join(' and ');
}

/** False if the browser would not store them. */
function add(link: Belongings): boolean {
  const own = belongings();
  const news = newsIn(link, own);
  const picks = [...own.picks, ...news.picks];
  picks.sort(([, a], [, b]) => Date.parse(a?.at) - Date.parse(b?.at));
  const follows = [...own.follows, ...news.follows].map((id): [string, true] => [id, true]);
  if (!keepAll('readerPicks', picks) || !keepAll('followedPlayers', follows)) return false;
  // A browser tells only its other tabs.
  dispatchEvent(new Event('storage'));
  return true;
}

/** Asks before it adds anything, as the link may be a friend's. */
function offer(box: HTMLElement, link: Belongings | null): void {
  const status = element('p', { role: 'status' }, DAMAGED);
  box.replaceChildren(status);
  if (!link) return;
  const news = newsIn(link, belongings());
  const added = inWords(news);
  status.textContent = added
    ? `This link has ${added} that this browser lacks.`
    : 'This link has nothing to add to this browser.';
  for (const { words } of news.clashes)
    box.append(element('p', {}, `The link has ${words}. The pick made in this browser stays.`));
  if (!added) return;
  const button = element('button', { className: 'action' }, 'Add to this browser');
  button.onclick = () => {
    const isAdded = add(link);
    status.textContent = isAdded ? `Added ${added}.` : NOT_KEPT;
    if (isAdded) button.remove();
  };
  box.append(button);
}

/** Takes in a link that the reader has opened, now or while on this page. */
export function receiveLinks(box: HTMLElement): void {
  function receive(): void {
    if (!location.hash.startsWith(LINK_PREFIX)) return;
    offer(box, readFragment(location.hash));
    // So that no visit counter reads it, and sharing the page does not share it.
    history.replaceState(history.state, '', '#yours');
    box.scrollIntoView({ block: 'center' });
  }
  receive();
  addEventListener('hashchange', receive);
}

/** Works the button of `components/reader/ReaderRecord.astro`, once there is something to carry. */
export function offerLink(box: HTMLElement): void {
  const field = box.querySelector('input')!;
  const status = box.querySelector('[role=status]')!;
  drawKept(() => {
    box.hidden = !inWords(belongings());
    field.hidden = true;
    status.textContent = '';
  });
  field.onfocus = () => field.select();
  box.querySelector('button')!.onclick = async () => {
    field.value = location.origin + location.pathname + fragmentOf(belongings());
    field.hidden = false;
    const advice = 'Keep it in a note or a message, and make a new one after more picks.';
    try {
      await navigator.clipboard.writeText(field.value);
      status.textContent = `Link copied. ${advice}`;
    } catch {
      status.textContent = `Copy this link. ${advice}`;
    }
  };
}
