import { counted, listed } from '../../text/wording.ts';
import type { Forecast } from '../index.ts';

/** Fewer results than this, and a forecast is said to rest on little. */
const THIN_BELOW = 6;
const LONG_ABSENCE_DAYS = 365;

const onlyFew = (matches: number): string =>
  `only ${counted(matches, 'earlier full match', 'earlier full matches')}`;

/** Why the figures deserve less trust than usual. */
export function caveatOf(names: string[], { ratings, daysAway }: Forecast): string | null {
  if (ratings.every(({ matches }) => matches === 0)) {
    return 'This rests on little: the model has no earlier full match for either player.';
  }
  const isBack = (side: number): boolean => (daysAway[side] ?? 0) > LONG_ABSENCE_DAYS;
  if (ratings.every(({ matches }, side) => matches >= THIN_BELOW && isBack(side))) {
    return 'This rests on little: the model has no result for either player in the year before.';
  }
  const [{ matches: few }, other] = ratings;
  if (few < THIN_BELOW && few === other.matches) {
    return `This rests on little: the model has ${onlyFew(few)} for each player.`;
  }
  const doubts = ratings.flatMap(({ matches }, side) => {
    if (matches < THIN_BELOW) {
      return matches === 0
        ? `no earlier full match for ${names[side]}`
        : `${onlyFew(matches)} for ${names[side]}`;
    }
    return isBack(side) ? `no result for ${names[side]} in the year before` : [];
  });
  return doubts.length > 0 ? `This rests on little: the model has ${listed(doubts)}.` : null;
}
