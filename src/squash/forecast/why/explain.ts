import type { Archive } from '../../archive.ts';
import { forecastOf } from '../index.ts';
import { headToHead } from '../../players/head-to-head.ts';
import { inMeetings } from '../../players/span.ts';
import type { Match } from '../../model.ts';
import { oncePerMatch } from '../../reactive/derive.ts';
import { rankIn } from '../../tour/rankings/index.ts';
import { seedRank } from '../../rules/seeds.ts';
import { wholePercent } from '../../text/wording.ts';

export const SOURCES = ['results', 'standing', 'timeAway'] as const;
export type Source = (typeof SOURCES)[number];

/** Why today's model leans as it does, all from its favourite's side. */
export interface Explanation {
  favouriteId: string;
  outsiderId: string;
  percent: number;
  /** The favourite's lead in whole rating points, by source. A negative part favours the outsider. */
  points: Record<Source, number>;
  /** Their earlier meetings, typed record included, if the outsider has won more. */
  againstHeadToHead: { wins: number; losses: number } | null;
  /** What that head-to-head spans, in words to follow its score. */
  headToHeadSpan: string;
  /** Whether the outsider is the higher seed. */
  isAgainstSeeding: boolean;
}

function standsHigher(archive: Archive, match: Match, side: 'one' | 'two'): boolean {
  const other = side === 'one' ? 'two' : 'one';
  const rankOf = (each: typeof side): number => rankIn(archive, match, each) ?? Infinity;
  return seedRank(match[side].seed) < seedRank(match[other].seed) || rankOf(side) < rankOf(other);
}

/** Null when the two are level to the nearest per cent. */
export const explainForecast = oncePerMatch(explain);

function explain(archive: Archive, match: Match): Explanation | null {
  const { chanceOne, reasons } = forecastOf(archive, match);
  const percent = wholePercent(Math.max(chanceOne, 1 - chanceOne));
  if (percent === 50) return null;
  const favoursOne = chanceOne > 0.5;
  const [favourite, outsider] = favoursOne ? [match.one, match.two] : [match.two, match.one];
  const pointsFrom = (source: Source): number =>
    Math.round(favoursOne ? reasons[source] : -reasons[source]) || 0;

  // Seeds and rankings can narrow a gap that results overstate, which gives the lower-placed
  // player no edge on them. Such a part only corrects the results, and is counted there.
  const [oneIsHigher, twoIsHigher] = [
    standsHigher(archive, match, 'one'),
    standsHigher(archive, match, 'two'),
  ];
  const [gainerIsHigher, loserIsHigher] =
    reasons.standing > 0 ? [oneIsHigher, twoIsHigher] : [twoIsHigher, oneIsHigher];
  const standing = pointsFrom('standing');
  const correction = !gainerIsHigher && (loserIsHigher || standing < 0) ? standing : 0;

  const met = headToHead(archive, favourite.playerId, outsider.playerId, match);
  const wins = met.winsOne + (met.earlier?.winsOne ?? 0);
  const losses = met.winsTwo + (met.earlier?.winsTwo ?? 0);
  return {
    favouriteId: favourite.playerId,
    outsiderId: outsider.playerId,
    percent,
    points: {
      results: pointsFrom('results') + correction,
      standing: standing - correction,
      timeAway: pointsFrom('timeAway'),
    },
    againstHeadToHead: losses > wins ? { wins, losses } : null,
    headToHeadSpan: inMeetings(met),
    isAgainstSeeding: seedRank(outsider.seed) < seedRank(favourite.seed),
  };
}
