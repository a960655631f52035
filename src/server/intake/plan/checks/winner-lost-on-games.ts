import { nameIn, type Check } from './check.ts';
import { gamesIn } from './games.ts';

/** Only a match that was cut short can be won from behind. */
export const winnerLostOnGames: Check = {
  kind: 'winner_lost_on_games',
  find: ({ matches }) =>
    matches.flatMap((match) => {
      const { result } = match.record;
      const games = match.hasNewScore && gamesIn(match);
      if (!result || !games || games[0] > games[1]) return [];
      const message = `${nameIn(match, result.winner)} is given as the winner, but ${result.score} makes it ${games.join('-')} in games, and no retirement is marked.`;
      return { match, message };
    }),
};
