import { drawKept, keep, kept, NOT_KEPT } from './kept.ts';

/** Works the two buttons of `components/reader/YourPick.astro`. */
export function startPicking(box: HTMLElement): void {
  const { pick: matchId = '', closes } = box.dataset;
  const buttons = [...box.querySelectorAll('button')];
  const status = box.querySelector('[role=status]')!;
  const isClosed = (): boolean => 'over' in box.dataset || Date.now() >= Date.parse(closes ?? '');
  const buttonOf = (id?: string): HTMLButtonElement | undefined =>
    buttons.find(({ dataset }) => dataset.ids!.split(' ').includes(id!));

  function draw(): void {
    const pick = kept('readerPicks').get(matchId);
    const chosen = buttonOf(pick?.loserId) && buttonOf(pick?.winnerId);
    for (const button of buttons) {
      button.setAttribute('aria-pressed', `${button === chosen}`);
      button.disabled = isClosed();
    }
    if (box.dataset.over) box.classList.toggle('no-result', !pick);
    else if ('over' in box.dataset) box.hidden = !pick;
    if (pick && !chosen) status.textContent = 'A player was replaced, so your pick is void.';
    else if (isClosed()) status.textContent = 'Picks are closed.';
    else status.textContent = pick ? 'Saved in this browser.' : 'Tap a winner before the start.';
  }

  buttons.forEach((button, side) => {
    button.onclick = () => {
      const other = buttons[1 - side]!;
      const pick = {
        winnerId: button.value,
        loserId: other.value,
        at: new Date().toISOString(),
        words: `${button.innerText} to beat ${other.innerText}`,
        url: location.pathname,
      };
      const isTakenBack = button.getAttribute('aria-pressed') === 'true';
      if (isClosed() || keep('readerPicks', matchId, isTakenBack ? undefined : pick)) draw();
      else status.textContent = NOT_KEPT;
    };
  });
  drawKept(draw);
}
