import { gamesWon, MOST_GAMES_WON } from '../../../../squash/rules/score.ts';
import type { Check } from './check.ts';

/** Figures printed after a score, such as a head-to-head record, are easily read as one more game. */
export const tooManyGames: Check = {
  kind: 'too_many_games',
  find: ({ matches }) =>
    matches.flatMap((match) => {
      const score = match.record.result?.score;
      const [won] = gamesWon(match.games.slice(0, -1), true);
      if (!match.hasNewScore || won < MOST_GAMES_WON) return [];
      return { match, message: `The score ${score} goes on after the match was won.` };
    }),
};
