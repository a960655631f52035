import type { ComparedPlayer } from '../../views/compare/compare.ts';
import type { Tours } from '../../views/compare/outlook.ts';
import { comparisonOf, asThisMorning, type Comparison } from '../../views/compare/comparison.ts';
import { element } from '../element.ts';

function section(title: string, ...content: HTMLElement[]): HTMLElement {
  const heading = element('h2', { className: 'headline' }, title);
  return element('section', { className: 'court-line' }, heading, ...content);
}

const note = (words: string): HTMLElement => element('p', { className: 'note' }, words);

function forecastSection({ players, forecast }: Comparison): HTMLElement {
  const title = 'The model’s forecast';
  const { percents } = forecast;
  if (!percents) return section(title, note(forecast.note));
  const sides = players.map(({ name }, side) =>
    element('p', {}, element('b', { className: 'headline' }, `${percents[side]}%`), ' ', name),
  );
  const share = element('div', {});
  share.style.width = `${percents[0]}%`;
  const bar = element('div', { className: 'odds-bar' }, share);
  return section(title, element('div', { className: 'odds' }, ...sides), bar, note(forecast.note));
}

function figuresSection({ players, rows }: Comparison): HTMLElement {
  const [one, two] = players.map(({ name, url }) =>
    element('th', { scope: 'col' }, element('a', { href: url, className: 'link' }, name)),
  );
  const lines = rows.map(({ label, cells }) => {
    const [left, right] = cells.map(({ text, detail }) =>
      element('td', {}, text, ' ', element('small', {}, detail ?? '')),
    );
    return element('tr', {}, left!, element('th', { scope: 'row' }, label), right!);
  });
  const head = element('thead', {}, element('tr', {}, one!, element('td', {}), two!));
  return section('Side by side', element('table', {}, head, element('tbody', {}, ...lines)));
}

function meetingsSection({ meetings }: Comparison): HTMLElement[] {
  if (!meetings) return [];
  const lines = meetings.rows.map(
    ({ url, month, tournament, level, round, winner, score, isFresh }) => {
      const event = element('a', { href: url, className: 'link' }, tournament);
      const outcome = [
        element('b', {}, winner),
        ' ',
        element('span', { className: 'score' }, score),
      ];
      return element(
        'li',
        {},
        month,
        element(
          'span',
          {},
          event,
          ' ',
          element('span', { className: 'level' }, level ?? ''),
          ` · ${round}`,
        ),
        element('span', { className: isFresh ? 'outcome result' : 'outcome' }, ...outcome),
      );
    },
  );
  const lead = element('p', {}, meetings.summary);
  return [section('Their meetings', lead, element('ol', { className: 'meetings' }, ...lines))];
}

function sectionsFor(comparison: Comparison): HTMLElement[] {
  return [forecastSection(comparison), figuresSection(comparison), ...meetingsSection(comparison)];
}

/** Where either has a fresh result, the "Show results" switch chooses between two comparisons. */
export function sectionsOf(
  a: ComparedPlayer,
  b: ComparedPlayer,
  tours: Tours,
  now: Date,
): HTMLElement[] {
  const whole = sectionsFor(comparisonOf(a, b, tours, now));
  if (!a.settled && !b.settled) return whole;
  const settled = sectionsFor(comparisonOf(asThisMorning(a), asThisMorning(b), tours, now));
  return [
    element('div', { className: 'result' }, ...whole),
    element('div', { className: 'no-result' }, note('As it stood this morning.'), ...settled),
  ];
}
