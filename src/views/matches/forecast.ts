import { playerName, type Archive } from '../../squash/archive.ts';
import { forecastOf, modelPick, type Forecast } from '../../squash/forecast/index.ts';
import type { Match } from '../../squash/model.ts';
import { percentages } from '../../squash/text/percentages.ts';
import { standingOdds } from '../../squash/picks/logged-forecast.ts';
import { explainForecast } from '../../squash/forecast/why/explain.ts';
import { verdictInWords } from '../../squash/forecast/why/in-words.ts';
import { counted, listed, wholePercent } from '../../squash/text/wording.ts';

/** Fewer results than this, and a forecast is said to rest on little. */
const THIN_BELOW = 6;
const LONG_ABSENCE_DAYS = 365;

export interface ModelPickView {
  name: string;
  percent: number;
}

/** Null for a cancelled match, and when the model has nothing to choose by. */
export function modelPickView(archive: Archive, match: Match): ModelPickView | null {
  const pick =
    match.schedule === 'cancelled' ? null : modelPick(match, standingOdds(archive, match));
  if (!pick) return null;
  const { winnerId, chance } = pick;
  return { name: playerName(archive, winnerId), percent: wholePercent(chance) };
}

export interface ForecastView {
  sides: { name: string; percent: number; scores: { games: string; percent: number }[] }[];
  why: string;
  /** Whether the figures that stood at the start differ from today's. */
  hasMoved: boolean;
  /** Why the figures deserve less trust than usual. */
  caveat: string | null;
}

function caveatOf(names: string[], { ratings, daysAway }: Forecast): string | null {
  if (ratings.every(({ matches }) => matches === 0)) {
    return 'This rests on little: the model has no earlier full match for either player.';
  }
  const isBack = (side: number): boolean => (daysAway[side] ?? 0) > LONG_ABSENCE_DAYS;
  if (ratings.every(({ matches }, side) => matches >= THIN_BELOW && isBack(side))) {
    return 'This rests on little: the model has no result for either player in the year before.';
  }
  const doubts = ratings.flatMap(({ matches }, side) => {
    if (matches < THIN_BELOW) {
      return matches === 0
        ? `no earlier full match for ${names[side]}`
        : `only ${counted(matches, 'earlier full match', 'earlier full matches')} for ${names[side]}`;
    }
    return isBack(side) ? `no result for ${names[side]} in the year before` : [];
  });
  return doubts.length > 0 ? `This rests on little: the model has ${listed(doubts)}.` : null;
}

export function forecastView(archive: Archive, match: Match): ForecastView | null {
  if (match.schedule === 'cancelled') return null;
  const forecast = forecastOf(archive, match);
  const names = [match.one, match.two].map(({ playerId }) => playerName(archive, playerId));
  const odds = standingOdds(archive, match);
  const percentOne = wholePercent(odds.chanceOne);
  const hasMoved = percentOne !== wholePercent(forecast.chanceOne);
  const lead = hasMoved
    ? 'These figures stood at the start. Worked out again today, the model'
    : 'The model';
  const verdict = verdictInWords(explainForecast(archive, match), (id) => playerName(archive, id));
  return {
    why: `${lead} ${verdict}`,
    hasMoved,
    sides: names.map((name, side) => {
      const percent = side === 0 ? percentOne : 100 - percentOne;
      const wins = odds.scores.filter(({ games }) => games[0] > games[1] === (side === 0));
      const shares = percentages(
        wins.map(({ chance }) => chance),
        percent,
      );
      const scores = wins.map(({ games }, place) => ({
        games: `${Math.max(...games)}-${Math.min(...games)}`,
        percent: shares[place] ?? 0,
      }));
      return { name, percent, scores };
    }),
    caveat: caveatOf(names, forecast),
  };
}
