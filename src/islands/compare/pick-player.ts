import { nameKey, nameWords } from '../../squash/players/names.ts';
import type { ListedPlayer } from '../../views/compare/compare.ts';
import { element } from '../element.ts';

const MOST_OFFERED = 6;

const keysOf = ({ name, aliases = [] }: ListedPlayer): string[] => [name, ...aliases].map(nameKey);

/** Those with every typed word in a name of theirs, a whole name first. */
export function playersNamed(players: ListedPlayer[], typed: string): ListedPlayer[] {
  const words = nameWords(typed);
  if (words.length === 0) return [];
  const fitOf = (player: ListedPlayer): number =>
    keysOf(player).includes(words.join(''))
      ? 2
      : +words.every((word) => nameWords(player.name).some((own) => own.startsWith(word)));
  return players
    .filter((player) => keysOf(player).some((key) => words.every((word) => key.includes(word))))
    .sort((a, b) => fitOf(b) - fitOf(a));
}

/** Offers names under a box as the reader types. `load` gives null when the list did not come. */
export function offerPlayers(
  box: HTMLInputElement,
  load: () => Promise<ListedPlayer[] | null>,
  choose: (id: string, hasMovedOn: boolean) => void,
): void {
  const offers = box.nextElementSibling!;

  function take({ id, name }: ListedPlayer, hasMovedOn: boolean): void {
    box.value = name;
    offers.replaceChildren();
    choose(id, hasMovedOn);
  }

  function offer(player: ListedPlayer): HTMLElement {
    const { name, country } = player;
    const button = element('button', {}, name, ' ', element('small', {}, country ?? ''));
    button.addEventListener('click', () => take(player, false));
    // Safari gives a button no focus, so the box would take a press on one for moving on.
    button.addEventListener('mousedown', (event) => event.preventDefault());
    return button;
  }

  async function show(): Promise<void> {
    const players = await load();
    const found = playersNamed(players ?? [], box.value).slice(0, MOST_OFFERED);
    const none = players
      ? 'No player here has that name.'
      : 'The names did not load. Check your connection and type again.';
    if (found.length > 0 || !box.value.trim()) offers.replaceChildren(...found.map(offer));
    else offers.replaceChildren(element('p', { role: 'status' }, none));
  }

  // On a slow line, typing may come before this script.
  if (box.value) void show();
  box.addEventListener('input', show);
  box.addEventListener('focus', () => box.select());
  box.parentElement!.addEventListener('focusout', async ({ relatedTarget }) => {
    const typed = box.value;
    const goesToOffers = offers.contains(relatedTarget as Node | null);
    // Tab lands on the first name offered, which is moving on only if there is no other.
    if (relatedTarget === box || (goesToOffers && offers.children.length > 1)) return;
    const [named, namesake] = ((await load()) ?? []).filter((player) =>
      keysOf(player).includes(nameKey(typed)),
    );
    if (named && !namesake && box.value === typed && offers.hasChildNodes())
      take(named, !goesToOffers);
  });
  box.addEventListener('keydown', async (event) => {
    if (event.isComposing || !['Enter', 'ArrowDown'].includes(event.key)) return;
    event.preventDefault();
    await show();
    const [first, second] = offers.querySelectorAll('button');
    // Names are shared, so Enter takes a player only when no other fits.
    if (event.key === 'Enter' && !second) first?.click();
    else first?.focus();
  });
}
