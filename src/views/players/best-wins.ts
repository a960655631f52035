import { matchPath } from '../../site/page-urls.ts';
import { href } from '../../site/paths.ts';
import { playerName, type Archive } from '../../squash/archive.ts';
import { ratingBefore } from '../../squash/forecast/shown-rating.ts';
import { opponentOf, winnerOf } from '../../squash/match.ts';
import type { Match } from '../../squash/model.ts';
import { opponentRank } from '../../squash/players/opposition.ts';
import { derive } from '../../squash/reactive/derive.ts';
import { monthOf } from '../matches/result-line.ts';
import { eventOf, type LinkLine } from './link-line.ts';

const BEST_WINS = 4;

export interface BestWins {
  /** What puts them in order. */
  note: string;
  lines: LinkLine[];
}

/** By match. Her page is spared by the later results of all whom she has beaten. */
const ratingsOfBeaten = derive((archive: Archive, playerId: string) => {
  const points = new Map<number, number>();
  for (const match of archive.careerOf(playerId)) {
    if (winnerOf(match) !== playerId) continue;
    const rating = ratingBefore(archive, match, opponentOf(match, playerId).playerId);
    if (rating) points.set(match.id, rating.points);
  }
  return points;
});

/** One for each opponent: by world rank where enough are known, and else by rating. */
export function bestWins(archive: Archive, playerId: string, matches: Match[]): BestWins {
  const wins = matches
    .filter((match) => match.outcome.status === 'played' && winnerOf(match) === playerId)
    .reverse();
  const ranked = wins.flatMap((win) => {
    const rank = opponentRank(archive, win, playerId);
    return rank === null ? [] : { win, order: rank, standing: `World No ${rank}` };
  });
  const isByRank = ranked.length >= Math.min(BEST_WINS, wins.length / 2);
  const measured = isByRank
    ? ranked
    : wins.flatMap((win) => {
        const points = ratingsOfBeaten(archive, playerId).get(win.id);
        return points === undefined ? [] : { win, order: -points, standing: `Rated ${points}` };
      });
  const byOpponent = Map.groupBy(
    measured.sort((a, b) => a.order - b.order),
    ({ win }) => opponentOf(win, playerId).playerId,
  );
  return {
    note: `By the opponent’s ${isByRank ? 'rank' : 'rating'} at the time`,
    lines: [...byOpponent].slice(0, BEST_WINS).flatMap(([opponentId, against]) =>
      against.slice(0, 1).map(({ win, standing }) => ({
        url: href(matchPath(win)),
        text: `v ${playerName(archive, opponentId)}`,
        detail: `${standing} · ${eventOf(archive, win)} · ${monthOf(win.when.day)}`,
      })),
    ),
  };
}
