import { drawKept, keep, kept, NOT_KEPT } from './kept.ts';

/** Works the buttons of `components/reader/FollowPlayers.astro`. */
export function startFollowing(box: HTMLElement): void {
  const status = box.querySelector('[role=status]')!;
  for (const button of box.querySelectorAll('button')) {
    const ids = button.value.split(' ');
    const isFollowed = (): boolean => ids.some((id) => kept('followedPlayers').has(id));
    const draw = (): void => button.setAttribute('aria-pressed', `${isFollowed()}`);
    button.onclick = () => {
      const isKept = isFollowed()
        ? ids.every((id) => keep('followedPlayers', id))
        : keep('followedPlayers', ids[0]!, true);
      const outcome = isFollowed() ? 'Their matches now come first in each day’s play.' : '';
      status.textContent = isKept ? outcome : NOT_KEPT;
      draw();
    };
    drawKept(draw);
  }
}
