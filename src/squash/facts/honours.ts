import { tournamentOf } from '../archive.ts';
import type { Match } from '../model.ts';
import { spanOf } from '../players/span.ts';
import { roundOrder, THIRD_PLACE } from '../rules/rounds.ts';
import { counted, listed, numberInWords, times } from '../text/wording.ts';
import type { Finding } from './fact.ts';
import { editionOf, eventInWords, seriesOf } from './occasion.ts';
import type { Subject } from './subject.ts';
import { remembered } from '../remember.ts';

/** Runs worth recalling, by the round in which they ended. */
const RUNS = [
  { round: 'Quarter Final', did: 'reached the quarter-finals of this event', weight: 30 },
  { round: 'Semi Final', did: 'reached the semi-finals of this event', weight: 38 },
  { round: 'Final', did: 'was runner-up at this event', weight: 50 },
];
const TITLE = { did: 'won this title', weight: 64 };
const YEARS_LISTED = 3;

const lowered = remembered((series: string): string => series.toLowerCase());

/** The furthest that the player went in earlier editions, which are known by their name. */
export function bestRunHere({ archive, match, name, career, won }: Subject): Finding | null {
  const series = (each: Match): string => lowered(seriesOf(tournamentOf(archive, each)));
  const here = series(match);
  const firstOfNote = roundOrder('Quarter Final');
  const late = career.filter(
    (each) =>
      each.tournamentId !== match.tournamentId &&
      each.outcome.status !== 'upcoming' &&
      each.round !== THIRD_PLACE &&
      roundOrder(each.round) >= firstOfNote &&
      series(each) === here,
  );
  const depth = (each: Match): number => 2 * roundOrder(each.round) + Number(won(each));
  const furthest = Math.max(...late.map(depth));
  const matches = late.filter((each) => depth(each) === furthest);
  const latest = matches.at(-1);
  // A win short of the final means that the rest of that run is missing.
  if (!latest || (won(latest) && latest.round !== 'Final')) return null;
  const run = won(latest) ? TITLE : RUNS.find(({ round }) => round === latest.round);
  if (!run) return null;

  const years = [...new Set(matches.map((each) => editionOf(tournamentOf(archive, each))))];
  const when =
    years.length === matches.length && years.length <= YEARS_LISTED
      ? `in ${listed(years)}`
      : `${times(matches.length)} in the editions ${spanOf(matches)}, most recently in ${years.at(-1)}`;
  return {
    text: `${name} ${run.did} ${when}.`,
    matches,
    figures: { times: matches.length },
    weight: run.weight + 3 * Math.min(matches.length - 1, 5),
  };
}

export function recentTitles({ archive, name, pastYear, won, either }: Subject): Finding | null {
  const matches = pastYear.filter((each) => each.round === 'Final' && won(each));
  const latest = matches.at(-1);
  if (!latest) return null;
  const event = eventInWords(tournamentOf(archive, latest));
  return {
    text:
      matches.length === 1
        ? `${name} won ${event}.`
        : either(
            `${name} has won ${counted(matches.length, 'title')} in the past year, most recently ${event}.`,
            `The past year has brought ${name} ${numberInWords(matches.length)} titles, the latest at ${event}.`,
          ),
    matches,
    figures: { titles: matches.length },
    weight: 34 + 6 * Math.min(matches.length, 6),
  };
}
