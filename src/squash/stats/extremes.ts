import { tournamentIds, type Archive } from '../archive.ts';
import { ratingBefore } from '../forecast/shown-rating.ts';
import { byStart, isContested, opponentOf } from '../match.ts';
import type { ContestedMatch, DrawName, Match } from '../model.ts';
import { derive } from '../reactive/derive.ts';
import { finalCount } from '../rules/score.ts';
import { topOf, type Feat, type Top } from './top.ts';

/** The longest match on record took 170 minutes, at 1.75 a point. Beyond these, a time is a slip. */
const MOST_MINUTES = 180;
const MOST_MINUTES_A_POINT = 1.8;

/** Until then a rating is mostly a guess, and a win says more of the guess than of the match. */
export const LEAST_RATED_MATCHES = 10;
const LEAST_UPSET_POINTS = 50;

/** Its minutes, if its points bear them out. */
function minutesOf(_: Archive, { outcome }: ContestedMatch): number | null {
  const points = outcome.games.reduce((sum, [won, lost]) => sum + won + lost, 0);
  const most = Math.min(MOST_MINUTES, MOST_MINUTES_A_POINT * points);
  return outcome.minutes && outcome.minutes <= most ? outcome.minutes : null;
}

/** The winner's rating and the loser's, as its preview shows them, if both rest on enough. */
export function ratingsIn(archive: Archive, match: ContestedMatch): [number, number] | null {
  const pointsOf = (id: string): number | null => {
    const rating = ratingBefore(archive, match, id);
    return rating && rating.matches >= LEAST_RATED_MATCHES ? rating.points : null;
  };
  const { winnerId } = match.outcome;
  const [winner, loser] = [pointsOf(winnerId), pointsOf(opponentOf(match, winnerId).playerId)];
  return winner === null || loser === null ? null : [winner, loser];
}

function upsetOf(archive: Archive, match: ContestedMatch): number | null {
  const [winner, loser] = ratingsIn(archive, match) ?? [0, 0];
  return loser - winner >= LEAST_UPSET_POINTS ? loser - winner : null;
}

const MEASURES = { longest: minutesOf, upsets: upsetOf };

export type Extreme = keyof typeof MEASURES;

/** A score that cannot be right may have its winner wrong too. */
function isSound(match: Match): match is ContestedMatch {
  if (!isContested(match) || match.outcome.status !== 'played') return false;
  return match.outcome.score === '' || finalCount(match.outcome) !== null;
}

const earlierFirst = ({ matches: [a] }: Feat, { matches: [b] }: Feat): number =>
  a && b ? byStart(a, b) : 0;

/** A result redoes only its own tournament's. */
const extremesIn = derive((archive: Archive, id: number, draw: DrawName, extreme: Extreme): Top => {
  const feats = archive
    .matchesIn(id, draw)
    .filter(isSound)
    .flatMap((match) => {
      const figure = MEASURES[extreme](archive, match);
      return figure === null ? [] : { playerId: match.outcome.winnerId, figure, matches: [match] };
    });
  return topOf(feats, earlierFirst);
});

/** Each feat is one match, and its winner's. */
export const extremesOf = derive((archive: Archive, draw: DrawName, extreme: Extreme): Top =>
  topOf(
    tournamentIds(archive).flatMap((id) => extremesIn(archive, id, draw, extreme)),
    earlierFirst,
  ),
);
