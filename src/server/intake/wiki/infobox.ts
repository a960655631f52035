import { DateTime } from 'luxon';
import { isoDay, readDay } from '../../../squash/time/read-day.ts';
import { readTier } from '../../../squash/tour/levels.ts';
import type { TournamentFacts } from '../rows/incoming.ts';
import { plainText } from './cells.ts';
import type { Template } from './markup.ts';

export const YEAR = /\b(?:19|20)\d\d\b/;
const MAX_NAME_LENGTH = 100;
const DATE_TEMPLATE = /\{\{\s*(?:start|end)[^{}|]*\|([^{}]*)\}\}/gi;

/** Some have the year and the name as their first two parameters, under a name of any language. */
function isInfobox({ name, headings, parameters }: Template): boolean {
  const hasYear = /^\d{4}$/.test(parameters.get('1')?.value ?? '');
  const hasName = /\p{L}/u.test(parameters.get('2')?.value ?? '');
  return headings.length === 0 && (/^infobox/i.test(name) || (hasYear && hasName));
}

function dayOf(text: string, year: string | undefined): string | undefined {
  const written = readDay(text);
  if (!written || written.orderIsOpen) return undefined;
  const day = isoDay({ ...written, year: written.year ?? Number(year) }, 'day');
  return DateTime.fromISO(day).isValid ? day : undefined;
}

/** "3–9 March 2030", "March 3–9, 2030", "28 February – 5 March", or date templates. */
function daysIn(markup: string, year: string | undefined): string[] {
  const templated = [...markup.matchAll(DATE_TEMPLATE)].flatMap(
    ([, parts = '']) => parts.match(/\d{4}\|\d\d?\|\d\d?/g) ?? [],
  );
  if (templated.length > 0)
    return templated.flatMap((day) => dayOf(day.replaceAll('|', '-'), year) ?? []);
  const text = plainText(markup);
  const whole = dayOf(text, year);
  if (whole) return [whole];
  const ends = text.split(/[–—]| - | to /.test(text) ? /[–—]| - | to / : '-');
  const month = /\p{L}{3,}/u.exec(text)?.[0];
  const days = ends.map((end) =>
    dayOf(
      /\p{L}{3}/u.test(end) ? end : end.replace(/\d+/, `$& ${month}`),
      YEAR.exec(text)?.[0] ?? year,
    ),
  );
  return days.every((day) => day !== undefined) ? days : [];
}

/** The tournament as the infobox, or else the article's title, gives it. */
export function tournamentIn(templates: Template[], title = ''): TournamentFacts {
  const parameters = templates.find(isInfobox)?.parameters;
  const said = (...keys: string[]): string =>
    keys
      .map((key) => parameters?.get(key)?.value.slice(0, 300))
      .find((value) => value !== undefined && value !== '') ?? '';
  const [event = ''] = title.split(/ [–—-] /);
  const written = plainText(said('name', 'tournament', 'tournament_name', 'title', '2') || event);
  const dates = said('dates', 'date') || `${said('start_date')} – ${said('end_date')}`;
  const year = YEAR.exec(`${written} ${said('year', '1')} ${title} ${dates}`)?.[0];
  const name = [written.replace(YEAR, '').trim().slice(0, MAX_NAME_LENGTH), year].join(' ').trim();
  const [startDate, endDate] = daysIn(dates, year);
  const line = (...keys: string[]): string => plainText(said(...keys)).slice(0, MAX_NAME_LENGTH);
  const tier = ['tier', 'category', 'level'].map((key) => line(key)).find(readTier);
  const [prizeMoney, venue] = [line('prize_money', 'prize'), line('venue')];
  return {
    ...(tier && { tier }),
    ...(prizeMoney && { prizeMoney }),
    ...(venue && { venue }),
    ...(written && { name }),
    ...(startDate && endDate && startDate <= endDate && { startDate, endDate }),
  };
}
