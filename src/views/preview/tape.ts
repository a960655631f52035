import type { Archive } from '../../squash/archive.ts';
import type { Tally } from '../../squash/players/career.ts';
import { shownForecast } from '../../squash/forecast/shown-forecast.ts';
import type { ShownRating } from '../../squash/forecast/shown-rating.ts';
import type { Match } from '../../squash/model.ts';
import { FORM_MATCHES, measurementsBefore, type Measurements } from '../../squash/players/tape.ts';
import { isClassBelow, PROVEN } from '../../squash/players/standard.ts';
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
  read: (side: Side, other: Side) => Reading | null;
  /** A share's bar is out of the whole; an amount's is out of the larger of the two, and neither leads. */
  kind: 'share' | 'amount' | 'level';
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
  const { points, asOf } = side.rating;
  return { text: `${points}`, note: dateOf(asOf), size: points };
}

const playsBelow = (side: Side, other: Side): boolean =>
  isClassBelow(side.standard?.fund ?? null, other.standard?.fund ?? null);

/** Shown only where it differs by a class, to explain the rows below it. */
function standard(side: Side, other: Side): Reading | null {
  if (!side.standard || !(playsBelow(side, other) || playsBelow(other, side))) return null;
  return { text: side.standard.label, size: side.standard.fund };
}

/** They lead by their size, not their number, and a few of the smallest lead nothing. */
function titles(side: Side, other: Side): Reading | null {
  const { titles: count, titlesWorth, bestTitle, span } = side;
  if (count + other.titles === 0) return null;
  const best = bestTitle && `${count > 1 ? 'up to ' : ''}${bestTitle.label}, `;
  const size = titlesWorth < PROVEN ? 0 : titlesWorth;
  return { text: `${count}`, note: `${best ?? ''}${span}`, size };
}

const FORM: Measure = {
  label: 'Recent form',
  kind: 'share',
  read: ({ form }) => wonOf(form),
};

const MEASURES: Measure[] = [
  { label: 'Rating', kind: 'level', read: rating },
  { label: 'Usual level', kind: 'level', read: standard },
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
    kind: 'level',
    read: titles,
  },
  {
    label: 'Average minutes',
    kind: 'amount',
    read: ({ averageMinutes, timed }) =>
      averageMinutes && timed >= FEWEST_MATCHES ? amount(Math.round(averageMinutes)) : null,
  },
];

function rowOf({ label, kind, read }: Measure, [first, second]: [Side, Side]): TapeRow[] {
  const [one, two] = [read(first, second), read(second, first)];
  if (!one || !two) return [];
  const whole = kind === 'share' ? 1 : Math.max(one.size, two.size);
  // A better share of easier matches is no lead.
  const mayLead = (side: Side, other: Side): boolean =>
    kind === 'level' || (kind === 'share' && !playsBelow(side, other));
  const cell = ({ size, ...words }: Reading, other: Reading, counts: boolean): TapeCell => ({
    ...words,
    bar: kind === 'level' ? null : Math.round((100 * size) / whole),
    leads: counts && size > other.size,
  });
  const cells = [cell(one, two, mayLead(first, second)), cell(two, one, mayLead(second, first))];
  return [{ label, cells }];
}

function sideOf(archive: Archive, match: Match, playerId: string): Side {
  const rating = shownForecast(archive, match).ratings[playerId === match.one.playerId ? 0 : 1];
  return { rating, ...measurementsBefore(archive, playerId, match) };
}

/** The tale of the tape: only the rows in which both players have a figure worth comparing. */
export function tapeView(archive: Archive, match: Match, factKeys: string[] = []): TapeRow[] {
  const sides: [Side, Side] = [
    sideOf(archive, match, match.one.playerId),
    sideOf(archive, match, match.two.playerId),
  ];
  if (sides.some(({ matches }) => played(matches) < FEWEST_MATCHES)) return [];
  const isFormTold =
    factKeys.some((key) => key.startsWith('form:')) ||
    sides.every(({ matches }) => played(matches) <= FORM_MATCHES);
  return MEASURES.flatMap((measure) =>
    measure === FORM && isFormTold ? [] : rowOf(measure, sides),
  );
}
