/** Narrows a bracket to the boxes that the chosen option lists, one a round. */
function showPath(bracket: HTMLElement, option: HTMLOptionElement | undefined): void {
  const places = option?.value ? option.value.split(',') : [];
  bracket.classList.toggle('path', places.length > 0);
  bracket.querySelectorAll('.round').forEach((round, depth) => {
    round.querySelectorAll('li').forEach((box, place) => {
      box.classList.toggle('on-path', places[depth] === `${place}`);
    });
  });
  for (const side of bracket.querySelectorAll('.side')) {
    const name = side.querySelector('.name')?.textContent;
    side.classList.toggle('followed', name === option?.textContent?.trim());
  }
}

export function enhanceBrackets(): void {
  for (const choice of document.querySelectorAll<HTMLSelectElement>('[data-path-in]')) {
    const bracket = document.getElementById(choice.dataset.pathIn ?? '');
    if (!bracket) continue;
    const show = (): void => showPath(bracket, choice.selectedOptions[0]);
    choice.closest('label')?.removeAttribute('hidden');
    choice.addEventListener('change', show);
    // Back restores the choice without a change.
    addEventListener('pageshow', show);
    // A later round is shorter, and would leave a reader who had scrolled down beyond its end.
    bracket.addEventListener('change', () => {
      if (bracket.getBoundingClientRect().top < 0) bracket.scrollIntoView();
    });
  }
}
