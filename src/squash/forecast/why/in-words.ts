import { listed } from '../../text/wording.ts';
import { SOURCES, type Explanation, type Source } from './explain.ts';

const SOURCE_WORDS: Record<Source, string> = {
  results: 'results',
  standing: 'seed or ranking',
  timeAway: 'time away',
};

/** A part below this share of them all is not worth a reader's time. */
const SLIGHT = 0.1;
const MOST = 2 / 3;
/** Fewer rating points than this are no edge, however close the match. */
const LEAST_EDGE = 10;

function groundsOf(points: Explanation['points'], outsider: string): string {
  const total = (sources: readonly Source[]): number =>
    sources.reduce((sum, source) => sum + Math.abs(points[source]), 0);
  const words = (sources: Source[]): string[] => sources.map((source) => SOURCE_WORDS[source]);
  const telling = SOURCES.filter((source) => total([source]) > SLIGHT * total(SOURCES)).sort(
    (a, b) => total([b]) - total([a]),
  );
  const helping = telling.filter((source) => points[source] > 0);
  const hindering = telling.filter((source) => points[source] <= -LEAST_EDGE);
  const [main, ...others] = words(helping);
  if (!main) return '';
  const isMostly = others.length > 0 && total(helping.slice(0, 1)) >= MOST * total(helping);
  const grounds = isMostly
    ? `, mostly on ${main} and partly on ${listed(others)}`
    : ` ${listed(words(helping).map((each) => `on ${each}`))}`;
  if (hindering.length === 0) return grounds;
  return `${grounds}, though ${outsider} has the edge on ${listed(words(hindering))}`;
}

/** Goes on from "The model": "favours Ann One (64%) on results." */
export function verdictInWords(
  why: Explanation | null,
  nameOf: (playerId: string) => string,
): string {
  if (!why) return 'cannot split them.';
  const { percent, againstHeadToHead: met } = why;
  const outsider = nameOf(why.outsiderId);
  const verdict = `favours ${nameOf(why.favouriteId)} (${percent}%)${groundsOf(why.points, outsider)}.`;
  const against = [
    ...(why.isAgainstSeeding ? ['the seeding'] : []),
    ...(met
      ? [`the head-to-head, which ${outsider} leads ${met.losses}-${met.wins}${why.headToHeadSpan}`]
      : []),
  ];
  return against.length > 0 ? `${verdict} That goes against ${listed(against)}.` : verdict;
}
