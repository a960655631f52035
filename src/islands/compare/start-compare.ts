import { comparedPlayerPath } from '../../site/id-urls.ts';
import { href } from '../../site/paths.ts';
import type { ComparedPlayer, ListedPlayer } from '../../views/compare/compare.ts';
import type { Tours } from '../../views/compare/outlook.ts';
import { fileReader } from '../file-reader.ts';
import { offerPlayers } from './pick-player.ts';
import { sectionsOf } from './sections.ts';

const SIDES = ['a', 'b'] as const;

/** The address holds the pair, so it can be shared and Back returns to the pair before. */
export function startCompare(page: HTMLElement): void {
  const part = (id: string): HTMLElement => document.getElementById(id)!;
  const boxes = SIDES.map((side) => part(`player-${side}`) as HTMLInputElement);
  const [status, retry, output] = [part('status'), part('retry'), part('comparison')];
  const read = fileReader();
  const readList = (): Promise<ListedPlayer[] | null> => read(page.dataset.players!);
  const tours = JSON.parse(page.dataset.tours!) as Tours;
  const [title, prompt] = [document.title, status.textContent!];
  let turns = 0;

  function tell(words: string, sections: HTMLElement[] = []): void {
    status.textContent = words;
    retry.hidden = true;
    part('pairs').hidden = sections.length > 0;
    output.replaceChildren(...sections);
  }

  function fail(): void {
    tell('The players did not load. Check your connection and try again.');
    retry.hidden = false;
  }

  /** `keepsTyping` spares a box with no player yet, in which the reader may be typing. */
  async function show(keepsTyping: boolean): Promise<void> {
    const turn = ++turns;
    const query = new URLSearchParams(location.search);
    const ids = SIDES.map((side) => query.get(side) ?? '');
    document.title = title;
    const list = ids.some(Boolean) ? (tell('Loading…'), await readList()) : [];
    if (turn !== turns) return;
    if (!list) return fail();

    const chosen = ids.map(
      (id) =>
        list.find((player) => player.id === id) ??
        list.find(({ formerIds }) => formerIds?.includes(id)),
    );
    boxes.forEach((box, side) => {
      if (keepsTyping && (!chosen[side] || box.value)) return;
      box.value = chosen[side]?.name ?? '';
      box.nextElementSibling!.replaceChildren();
    });
    const unknown = ids.find((id, side) => id && !chosen[side]);
    if (unknown) return tell(`No player here goes by “${unknown.slice(0, 60)}”. Type a name.`);
    const [a, b] = chosen;
    if (!a || !b) return tell(a || b ? `Choose a player to set beside ${(a ?? b)!.name}.` : prompt);
    if (a === b) return tell(`That is ${a.name} twice. Choose another player for one side.`);

    const [one, two] = await Promise.all(
      [a, b].map(({ id }) => read<ComparedPlayer>(href(comparedPlayerPath(id)))),
    );
    if (turn !== turns) return;
    if (!one || !two) return fail();
    document.title = `${one.name} v ${two.name} | ${title}`;
    tell(`${one.name} v ${two.name}`, sectionsOf(one, two, tours, new Date()));
  }

  SIDES.forEach((side, index) =>
    offerPlayers(boxes[index]!, readList, (id, hasMovedOn) => {
      const query = new URLSearchParams(location.search);
      if (query.get(side) !== id) {
        query.set(side, id);
        query.sort();
        history.pushState(null, '', `?${query}`);
      }
      // Leaving the boxes puts a phone's keyboard away, which would cover the comparison.
      if (!hasMovedOn) (boxes.find(({ value }) => !value) ?? status).focus();
      void show(true);
    }),
  );
  retry.addEventListener('click', () => show(false));
  addEventListener('popstate', () => show(false));
  void show(true);
}
