import { tournamentOf, type Archive } from '../archive.ts';
import { involves, isBefore } from '../match.ts';
import type { Match } from '../model.ts';
import { titlesOf } from '../players/career.ts';
import { spanOf } from '../players/span.ts';
import { fundAt, labelAt } from '../players/standard.ts';
import { roundOrder, THIRD_PLACE } from '../rules/rounds.ts';
import { listed, numberInWords, times } from '../text/wording.ts';
import { weightOf } from '../tour/levels.ts';
import { lastFinal, seriesOf } from '../tour/series/index.ts';
import { editionOf } from '../tour/series/names.ts';
import type { Fact, Finding } from './fact.ts';
import { eventInWords } from './occasion.ts';
import type { Subject } from './subject.ts';

/** Runs worth recalling, by the round in which they ended. */
const RUNS = [
  { round: 'Quarter Final', did: 'reached the quarter-finals of this event', weight: 30 },
  { round: 'Semi Final', did: 'reached the semi-finals of this event', weight: 38 },
  { round: 'Final', did: 'was runner-up at this event', weight: 50 },
];
const TITLE = { did: 'won this title', weight: 64 };
const YEARS_LISTED = 3;

/** Having played the last final is the first thing to be said of her. */
const LAST_FINAL_WEIGHT = 93;

export const tellsLastFinal = ({ key, weight }: Fact): boolean =>
  key.startsWith('best-run:') && weight === LAST_FINAL_WEIGHT;

/** The final of this year's or last year's edition before this one. After a gap, one may be missing. */
export function finalBefore(archive: Archive, match: Match): Match | null {
  const final = lastFinal(archive, match.tournamentId, match.draw);
  if (!final || !isBefore(final, match)) return null;
  const yearOf = (each: Match): number => parseInt(editionOf(tournamentOf(archive, each)));
  return yearOf(match) - yearOf(final) <= 1 ? final : null;
}

/** How she did in the last edition's final, or else the furthest that she went in any edition. */
export function bestRunHere({ archive, match, id, name, career, won }: Subject): Finding | null {
  const { editionIds } = seriesOf(archive, match.tournamentId);
  if (editionIds.length < 2) return null;
  const firstOfNote = roundOrder('Quarter Final');
  const late = career.filter(
    (each) =>
      each.tournamentId !== match.tournamentId &&
      each.outcome.status !== 'upcoming' &&
      each.round !== THIRD_PLACE &&
      roundOrder(each.round) >= firstOfNote &&
      editionIds.includes(each.tournamentId),
  );
  const depth = (each: Match): number => 2 * roundOrder(each.round) + Number(won(each));
  const final = finalBefore(archive, match);
  const wasFinalist = final !== null && involves(final, id);
  const furthest = wasFinalist ? depth(final) : Math.max(...late.map(depth));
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
    weight: wasFinalist ? LAST_FINAL_WEIGHT : run.weight + 3 * Math.min(matches.length - 1, 5),
  };
}

/** Its name says how big it is. */
const NEEDS_NO_LEVEL = /^(World Championship|Finals)$/;

function titlesInWords(
  { archive, name, either }: Subject,
  titles: Match[],
  biggest: Match,
): string {
  const [event, label] = [eventInWords(archive, biggest), labelAt(archive, biggest)];
  const level = label && !NEEDS_NO_LEVEL.test(label) ? `, at ${label} level` : '';
  if (titles.length === 1) return `${name} won ${event}${level}.`;
  const count = numberInWords(titles.length);
  if (titles.every((each) => labelAt(archive, each) === label)) {
    const kind = label ? `${label} titles` : 'titles';
    return either(
      `${name} has won ${count} ${kind} in the past year, most recently ${event}.`,
      `The past year has brought ${name} ${count} ${kind}, the latest at ${event}.`,
    );
  }
  const isKnown = titles.every((each) => fundAt(archive, each) !== null);
  return `${name} has won ${count} titles in the past year, ${isKnown ? 'none bigger than' : 'among them'} ${event}${level}.`;
}

/** Each title counts by its size beside this event's. */
export function recentTitles(subject: Subject): Finding | null {
  const { archive, match, id, pastYear } = subject;
  const matches = titlesOf(pastYear, id);
  const funds = matches.map((each) => fundAt(archive, each));
  const most = Math.max(...funds.map((fund) => fund ?? 0));
  const biggest = matches.findLast((_, place) => (funds[place] ?? 0) === most);
  if (!biggest) return null;
  const here = weightOf(tournamentOf(archive, match), match.draw);
  const worth = funds.reduce<number>((sum, fund) => sum + Math.min((fund ?? here) / here, 2), 0);
  return {
    text: titlesInWords(subject, matches, biggest),
    matches,
    figures: { titles: matches.length },
    weight: 16 + 18 * Math.min(worth, 1) + 6 * Math.min(worth, 6),
  };
}
