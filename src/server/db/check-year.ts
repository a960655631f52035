import { badField } from '../../api/errors.ts';
import { isInYears, yearOf, YEARS_HINT } from '../../squash/time/years.ts';

type GivenDate = string | null | undefined;

/** Earlier versions took any year, so a date may always stay in the year that it is stored with. */
export function checkYear(field: string, given: GivenDate, stored?: GivenDate): void {
  if (!given || isInYears(given) || (stored && yearOf(stored) === yearOf(given))) return;
  throw badField(field, `The year ${yearOf(given)} cannot be right. Give ${YEARS_HINT}.`);
}
