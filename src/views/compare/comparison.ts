// This runs in the reader's browser, so it takes only types from the files that read an archive.
import { chanceFromRatings } from '../../squash/forecast/chance.ts';
import { ageOn, describeHeight } from '../../squash/players/biography.ts';
import { inMeetings } from '../../squash/players/span.ts';
import {
  capitalised,
  counted,
  DRAW_TITLES,
  listed,
  wholePercent,
} from '../../squash/text/wording.ts';
import type { ComparedMeeting, ComparedPlayer } from './compare.ts';
import { ratingFrom, type Tours } from './outlook.ts';

interface Cell {
  text: string;
  detail?: string;
}

export interface Comparison {
  players: ComparedPlayer[];
  /** `percents` is null when there is nothing to forecast, and the note then says why. */
  forecast: { percents: [number, number] | null; note: string };
  rows: { label: string; cells: Cell[] }[];
  /** Null for a man and a woman. */
  meetings: {
    summary: string;
    rows: ComparedMeeting[];
  } | null;
}

/** A row that neither player can fill is left out. */
const ROWS: Record<string, (player: ComparedPlayer, now: Date) => Cell | string | null> = {
  'World rank': ({ rank }) => rank && { text: `No ${rank.value}`, detail: rank.month },
  'Highest rank here': ({ highestRank: high }) =>
    high && { text: `No ${high.value}`, detail: high.month },
  Rating: ({ rating }) => rating && { text: `${rating.value}`, detail: rating.month },
  'Won and lost': ({ won, lost, span }) => ({ text: `${won}–${lost}`, detail: span }),
  Titles: ({ titles, span }) => ({ text: `${titles}`, detail: span }),
  Country: ({ country }) => country,
  Age: (player, now) => ageOn(player, readersDay(now))?.toString() ?? null,
  Height: ({ biography }) => (biography?.heightCm ? describeHeight(biography.heightCm) : null),
  Plays: ({ biography }) => (biography?.hand ? `${capitalised(biography.hand)}-handed` : null),
  Style: ({ biography }) => (biography?.style ? { text: '', detail: biography.style } : null),
};

function readersDay(now: Date): string {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

function forecastFor(
  a: ComparedPlayer,
  b: ComparedPlayer,
  tours: Tours,
  day: string,
): Comparison['forecast'] {
  if (a.draw !== b.draw) {
    const names = [a, b].map(({ draw }) => DRAW_TITLES[draw].toLowerCase());
    const note = `No forecast: the ${listed(names)} tours never meet, so their ratings are not on one scale.`;
    return { percents: null, note };
  }
  const unrated = [a, b].filter(({ rating }) => !rating).map(({ name }) => name);
  const tour = tours[a.draw];
  const [one, two] = [ratingFrom(a.outlook, tour, day), ratingFrom(b.outlook, tour, day)];
  const chance = chanceFromRatings(one, two, 5);
  const percent = wholePercent(chance);
  const doubt = ` This rests on little: there is no rating yet for ${listed(unrated)}.`;
  return {
    percents: [percent, 100 - percent],
    note: `From the ratings alone, if they met today: best of five, in a new event with no seeds or ranks.${unrated.length > 0 ? doubt : ''}`,
  };
}

function standingOf(names: string[], won: number, lost: number): string {
  if (won === lost) return `They are level at ${won}–${lost}`;
  return `${names[won > lost ? 0 : 1]} leads ${Math.max(won, lost)}–${Math.min(won, lost)}`;
}

function meetingsOf(a: ComparedPlayer, b: ComparedPlayer): Comparison['meetings'] {
  if (a.draw !== b.draw) return null;
  const [own, other] = a.id < b.id ? [a, b] : [b, a];
  const rows = own.meetings.filter(({ opponentId }) => opponentId === other.id);
  const count = (won: boolean | null): number => rows.filter((row) => row.won === won).length;
  const [won, lost, walkovers] = [count(true), count(false), count(null)];
  const earlier = own.earlierTallies.find(({ opponentId }) => opponentId === other.id);
  const names = [own.name, other.name];

  let summary = 'This archive has no match between them.';
  if (earlier && earlier.wins + earlier.losses > 0) {
    const { wins, losses } = earlier;
    const before = won + wins >= lost + losses ? `${wins}–${losses}` : `${losses}–${wins}`;
    summary = `${standingOf(names, won + wins, lost + losses)}, counting ${before} from before this archive.`;
  } else if (won + lost > 0) {
    const meetings = rows.filter((row) => row.won !== null).reverse();
    summary = `${standingOf(names, won, lost)}${inMeetings({ meetings, earlier: earlier ?? null })}.`;
  } else if (earlier) summary = 'They have yet to play each other.';
  if (walkovers > 0) summary += ` Not counted: ${counted(walkovers, 'walkover')}.`;
  return { summary, rows };
}

export function asThisMorning(player: ComparedPlayer): ComparedPlayer {
  const meetings = player.meetings.filter(({ isUnknown }) => !isUnknown);
  return { ...player, ...player.settled, meetings };
}

export function comparisonOf(
  a: ComparedPlayer,
  b: ComparedPlayer,
  tours: Tours,
  now: Date,
): Comparison {
  const players = [a, b];
  const rows = Object.entries(ROWS).flatMap(([label, cellOf]) => {
    const known = players.map((player) => cellOf(player, now));
    if (known.every((cell) => cell === null)) return [];
    const cells = known.map((cell) => (typeof cell === 'string' ? { text: cell } : cell));
    return { label, cells: cells.map((cell) => cell ?? { text: '–' }) };
  });
  return {
    players,
    forecast: forecastFor(a, b, tours, readersDay(now)),
    rows,
    meetings: meetingsOf(a, b),
  };
}
