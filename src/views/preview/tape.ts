import type { Archive } from '../../squash/archive.ts';
import type { Tally } from '../../squash/players/career.ts';
import { shownForecast } from '../../squash/forecast/shown-forecast.ts';
import type { ShownRating } from '../../squash/forecast/shown-rating.ts';
import type { Match } from '../../squash/model.ts';
import { FORM_MATCHES, measurementsBefore, type Measurements } from '../../squash/players/tape.ts';
import { dateOf } from '../matches/result-line.ts';

export interface TapeCell {
  text: string;
  /** How sure the figure is, and of what day or span. */
  note?: string;
  /** The bar's length, from 0 to 100. A rating has no zero, and so no bar. */
  bar: number | null;
  leads: boolean;
}

export interface TapeRow {
  label: string;
  cells: TapeCell[];
}

interface Side extends Measurements {
  rating: ShownRating | null;
}

/** A figure from fewer matches than this says nothing of a player. */
const FEWEST_MATCHES = 3;

interface Reading {
  text: string;
  note?: string;
  size: number;
}

interface Measure {
  label: string;
  /** Null without data. */
  read: (side: Side) => Reading | null;
  /** A share's bar is out of the whole; an amount's is out of the larger of the two. */
  kind: 'share' | 'amount' | 'neutral amount' | 'level';
}

const played = ({ won, lost }: Tally): number => won + lost;

function wonOf(tally: Tally): Reading | null {
  if (played(tally) < FEWEST_MATCHES) return null;
  return { text: `${tally.won} of ${played(tally)}`, size: tally.won / played(tally) };
}

function percent(tally: Tally, decimals = 0): Reading | null {
  if (played(tally) === 0) return null;
  const figure = ((100 * tally.won) / played(tally)).toFixed(decimals);
  return { text: `${figure}%`, size: Number(figure) / 100 };
}

const amount = (size: number): Reading => ({ text: `${size}`, size });

const spanned = (reading: Reading | null, { span }: Side): Reading | null =>
  reading && { ...reading, note: span };

function rating(side: Side): Reading | null {
  if (!side.rating) return null;
  const { points, plusMinus, asOf } = side.rating;
  const note = `±${plusMinus}, ${dateOf(asOf)}`;
  return { text: `${points}`, note, size: points };
}

const FORM: Measure = {
  label: 'Recent form',
  kind: 'share',
  read: ({ form }) => wonOf(form),
};

const MEASURES: Measure[] = [
  { label: 'Rating', kind: 'level', read: rating },
  { label: 'Matches won', kind: 'share', read: (side) => spanned(wonOf(side.matches), side) },
  FORM,
  {
    label: 'Games won',
    kind: 'share',
    read: ({ games, scored }) => (scored < FEWEST_MATCHES ? null : percent(games)),
  },
  {
    label: 'Rallies won',
    kind: 'share',
    read: ({ rallies, scored }) => (scored < FEWEST_MATCHES ? null : percent(rallies, 1)),
  },
  { label: 'Five-gamers won', kind: 'share', read: (side) => wonOf(side.fiveGameMatches) },
  {
    label: 'Tie-breaks won',
    kind: 'share',
    read: ({ tieBreaks, withTieBreaks }) =>
      withTieBreaks < FEWEST_MATCHES ? null : wonOf(tieBreaks),
  },
  {
    label: 'Titles',
    kind: 'amount',
    read: (side) => spanned(amount(side.titles), side),
  },
  {
    label: 'Average minutes',
    kind: 'neutral amount',
    read: ({ averageMinutes, timed }) =>
      averageMinutes && timed >= FEWEST_MATCHES ? amount(Math.round(averageMinutes)) : null,
  },
];

function rowOf({ label, kind, read }: Measure, sides: Side[]): TapeRow[] {
  const [one, two] = sides.map(read);
  if (!one || !two) return [];
  const whole = kind === 'share' ? 1 : Math.max(one.size, two.size);
  if (whole === 0) return [];
  const cell = ({ size, ...words }: Reading, other: Reading): TapeCell => ({
    ...words,
    bar: kind === 'level' ? null : Math.round((100 * size) / whole),
    leads: kind !== 'neutral amount' && size > other.size,
  });
  return [{ label, cells: [cell(one, two), cell(two, one)] }];
}

function sideOf(archive: Archive, match: Match, playerId: string): Side {
  const rating = shownForecast(archive, match).ratings[playerId === match.one.playerId ? 0 : 1];
  return { rating, ...measurementsBefore(archive, playerId, match) };
}

/** The tale of the tape: only the rows in which both players have a figure worth comparing. */
export function tapeView(archive: Archive, match: Match, factKeys: string[] = []): TapeRow[] {
  const sides = [match.one, match.two].map(({ playerId }) => sideOf(archive, match, playerId));
  if (sides.some(({ matches }) => played(matches) < FEWEST_MATCHES)) return [];
  const isFormTold =
    factKeys.some((key) => key.startsWith('form:')) ||
    sides.every(({ matches }) => played(matches) <= FORM_MATCHES);
  return MEASURES.flatMap((measure) =>
    measure === FORM && isFormTold ? [] : rowOf(measure, sides),
  );
}
