/** Puts the player in the place of a video's link when it is tapped. */
export function playVideos(): void {
  addEventListener('click', (event) => {
    const link = (event.target as Element).closest<HTMLElement>('[data-player]');
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const frame = Object.assign(document.createElement('iframe'), {
      src: link.dataset.player,
      title: link.textContent,
      allow: 'autoplay;fullscreen',
      // YouTube refuses to play for a page that does not say which site it is on.
      referrerPolicy: 'strict-origin',
    });
    link.replaceWith(frame);
    frame.focus();
  });
}
