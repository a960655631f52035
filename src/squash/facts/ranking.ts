import type { Archive } from '../archive.ts';
import { dayNumber } from '../forecast/rating.ts';
import { entrantOf, involves } from '../match.ts';
import type { Match } from '../model.ts';
import { opponentRank } from '../players/opposition.ts';
import { rankHistory, rankIn, rankingDay, type Standing } from '../tour/rankings/index.ts';
import { counted } from '../text/wording.ts';
import type { Finding } from './fact.ts';
import { eventInWords } from './occasion.ts';
import type { Subject } from './subject.ts';

/** A high is news for so long, and only after the lists have followed her for so long. */
const CAREER_HIGH = { freshDays: 92, followedDays: 365 };
/** From 30th to 20th is a climb, but not from 3rd to 2nd nor from 100th to 90th. */
const CLIMB = { withinDays: 366, ratio: 1.5, places: 4 };
const NOTABLE_RANK = 50;

/** The world ranks in a match, this player's first. */
export function ranksIn(
  archive: Archive,
  match: Match,
  playerId: string,
): [own: number | null, other: number | null] {
  const [one, two] = [rankIn(archive, match, 'one'), rankIn(archive, match, 'two')];
  return match.one.playerId === playerId ? [one, two] : [two, one];
}

/** Her lines in the lists up to the match; none unless the last is the rank that its page shows. */
function standingsOf({ archive, match, id }: Subject): Standing[] {
  const standings = rankHistory(archive, id, rankingDay(archive, match));
  return standings.at(-1)?.rank === ranksIn(archive, match, id)[0] ? standings : [];
}

const daysSince = ({ archive, match }: Subject, { date }: Standing): number =>
  dayNumber(rankingDay(archive, match)) - dayNumber(date);

const MONTH = new Intl.DateTimeFormat('en-GB', { month: 'long', year: 'numeric', timeZone: 'UTC' });
const monthOf = ({ date }: Standing): string => MONTH.format(new Date(date));

export function newCareerHigh(subject: Subject): Finding | null {
  const { id, name, their, career, either } = subject;
  const standings = standingsOf(subject);
  const [first, now] = [standings[0], standings.at(-1)];
  if (!first || !now || daysSince(subject, first) < CAREER_HIGH.followedDays) return null;
  const reached = standings.find(({ rank }) => rank <= now.rank) ?? now;
  if (daysSince(subject, reached) > CAREER_HIGH.freshDays) return null;
  const typed = career.map((earlier) => entrantOf(earlier, id).rank ?? Infinity);
  if (Math.min(...standings.map(({ rank }) => rank), ...typed) < now.rank) return null;
  return {
    text: either(
      `${name} has reached No ${now.rank} in the world, ${their} highest in lists going back to ${monthOf(first)}.`,
      `At No ${now.rank}, ${name} is ranked as high as at any time since ${monthOf(first)}.`,
    ),
    matches: [],
    figures: { rank: now.rank },
    weight: now.rank === 1 ? 75 : now.rank <= 10 ? 56 : 44,
  };
}

export function climb(subject: Subject): Finding | null {
  const standings = standingsOf(subject);
  const now = standings.at(-1);
  const then = standings.find((each) => daysSince(subject, each) <= CLIMB.withinDays);
  if (!now || !then) return null;
  const places = then.rank - now.rank;
  if (places < CLIMB.places || then.rank < now.rank * CLIMB.ratio) return null;
  const since = monthOf(then);
  return {
    text: subject.either(
      `${subject.name} has climbed from No ${then.rank} to No ${now.rank} in the world since ${since}.`,
      `${subject.name} is up ${counted(places, 'place')} since ${since}, to No ${now.rank} in the world.`,
    ),
    matches: [],
    figures: { from: then.rank, rank: now.rank },
    weight: 30 + 8 * Math.min(then.rank / now.rank, 3),
  };
}

/** The highest-ranked player beaten in the past year, if that was an upset. */
export function bestWin(subject: Subject, rival: Subject): Finding | null {
  const { archive, match, id, name, their, pastYear, route, won, opponentIn } = subject;
  const [best] = pastYear
    .filter((each) => won(each) && each.outcome.status === 'played')
    .flatMap((win) => {
      const rank = opponentRank(archive, win, id);
      // An earlier round may bear a later date, and its list is not yet out.
      return rank === null || rankingDay(archive, win) > match.when.day ? [] : { win, rank };
    })
    .reverse()
    .sort((a, b) => a.rank - b.rank);
  if (!best || best.rank > NOTABLE_RANK) return null;
  const { win, rank } = best;
  const [own] = ranksIn(archive, win, id);
  if (own !== null && own <= rank) return null;
  if (involves(win, rival.id) || route.matches.includes(win)) return null;
  const [, rivalRank] = ranksIn(archive, match, id);
  const event = eventInWords(archive, win);
  return {
    text: `${name} beat ${opponentIn(win)}, then No ${rank} in the world, at ${event}: by ranking, ${their} best win of the past year.`,
    matches: [win],
    figures: { rank },
    weight: 34 + (rank <= 10 ? 10 : 0) + (rivalRank !== null && rank < rivalRank ? 12 : 0),
  };
}
