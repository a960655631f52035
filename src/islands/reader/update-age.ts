import { ageOn } from '../../squash/players/biography.ts';

/** A page has no clock, so the reader's browser brings the age in `Figures.astro` up to date. */
export function updateAge(figure: HTMLElement): void {
  const [age, note] = figure.querySelectorAll('dd');
  const now = new Date();
  const today = new Date(+now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  const years = ageOn({ biography: { born: figure.dataset.born ?? null } }, today);
  if (age && note && years !== null) {
    age.textContent = `${years}`;
    note.textContent = 'years';
  }
}
