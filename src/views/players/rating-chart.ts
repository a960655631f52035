import type { ShownRating } from '../../squash/forecast/shown-rating.ts';
import { dayNumber } from '../../squash/forecast/rating.ts';
import { monthOf } from '../matches/result-line.ts';

export interface Tick {
  label: string;
  /** Per cent of the way across, or down. */
  at: number;
}

export interface RatingChartView {
  /** A polyline in a box of 100 by 100. */
  line: string;
  /** A polygon in the same box: how far the rating may be out, either way. */
  band: string;
  /** How far down the line ends. */
  endsAt: number;
  levels: Tick[];
  years: Tick[];
  /** The chart in words. */
  summary: string;
}

const MOST_TICKS = 5;
const LEVEL_STEPS = [25, 50, 100, 200, 250];
const WIDEST_STEP = 500;

const share = (value: number, from: number, to: number): number =>
  Math.round((1000 * (value - from)) / (to - from)) / 10;

function steps(from: number, to: number, step: number): number[] {
  return Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, n) => from + n * step);
}

const lowEnd = ({ points, plusMinus }: ShownRating): number => points - plusMinus;
const highEnd = ({ points, plusMinus }: ShownRating): number => points + plusMinus;
const yearOf = ({ asOf }: ShownRating): number => Number(asOf.slice(0, 4));
const told = ({ points, asOf }: ShownRating): string => `${points} in ${monthOf(asOf)}`;

/** Null until there are ratings on two different days to join. */
export function ratingChart(history: ShownRating[]): RatingChartView | null {
  // Of two tournaments that end on one day, only the second's rating ever stands.
  const ratings = history.filter(({ asOf }, index) => asOf !== history[index + 1]?.asOf);
  const [first, last] = [ratings[0], ratings.at(-1)];
  if (!first || !last || first === last) return null;
  const peak = ratings.reduce((best, each) => (each.points > best.points ? each : best));
  const [low, high] = [Math.min(...ratings.map(lowEnd)), Math.max(...ratings.map(highEnd))];
  const step = LEVEL_STEPS.find((each) => high - low < each * MOST_TICKS) ?? WIDEST_STEP;
  const [bottom, top] = [step * Math.floor(low / step), step * (Math.floor(high / step) + 1)];

  const x = (day: string): number =>
    share(dayNumber(day), dayNumber(first.asOf), dayNumber(last.asOf));
  const y = (points: number): number => share(points, top, bottom);
  const trace = (height: (rating: ShownRating) => number): string[] =>
    ratings.map((rating) => `${x(rating.asOf)},${y(height(rating))}`);
  const yearStep = Math.ceil((yearOf(last) - yearOf(first)) / MOST_TICKS) || 1;
  const isPeakAnEnd = peak.points === Math.max(first.points, last.points);

  return {
    line: trace(({ points }) => points).join(' '),
    band: [...trace(highEnd), ...trace(lowEnd).reverse()].join(' '),
    endsAt: y(last.points),
    levels: steps(bottom, top, step).map((level) => ({ label: `${level}`, at: y(level) })),
    years: steps(yearOf(first) + 1, yearOf(last), yearStep).map((year) => ({
      label: `${year}`,
      at: x(`${year}-01-01`),
    })),
    summary: `From ${told(first)} to ${told(last)}${isPeakAnEnd ? '' : `, with a peak of ${told(peak)}`}.`,
  };
}
