import { drawKept, kept } from './kept.ts';

/** Lifts the rows of followed players into `box`, from the lists that share its parent. */
export function putFollowedFirst(box: HTMLElement): void {
  const lifted = box.querySelector('ul')!;
  const rows = [...box.parentElement!.querySelectorAll<HTMLElement>('[data-players]')].map(
    (row) => {
      const place = new Comment();
      row.before(place);
      return { row, place };
    },
  );

  drawKept(() => {
    const followed = kept('followedPlayers');
    for (const { row, place } of rows) {
      if (row.dataset.players!.split(' ').some((id) => followed.has(id))) lifted.append(row);
      else if (row.parentNode === lifted) place.after(row);
    }
    box.hidden = lifted.childElementCount === 0;
  });
}
