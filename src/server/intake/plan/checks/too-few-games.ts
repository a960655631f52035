import { usualBestOf } from '../../../../squash/rules/rounds.ts';
import { MOST_GAMES_WON } from '../../../../squash/rules/score.ts';
import { counted } from '../../../../squash/text/wording.ts';
import { nameIn, type Check } from './check.ts';
import { gamesIn } from './games.ts';

/** So many matches won in three games show that their round is best of five. */
const ENOUGH_TO_TELL = 3;

/** A live score, or a line cut short, looks like a win in a round that is best of three. */
export const tooFewGames: Check = {
  kind: 'too_few_games',
  find: ({ byRound, bestOf, format }) =>
    [...byRound].flatMap(([round, matches]) => {
      if (!matches.some(({ hasNewScore }) => hasNewScore)) return [];
      const length = bestOf[round] ?? usualBestOf(format, round);
      const counts = matches.map(gamesIn);
      const wonWith = (games: number): number =>
        counts.filter((count) => count?.[0] === games && count[1] < games).length;
      const isAlone = wonWith(2) === 1 && wonWith(MOST_GAMES_WON) >= ENOUGH_TO_TELL;
      return matches.flatMap((match, index) => {
        const [won = 0, lost = 0] = counts[index] ?? [];
        const { result } = match.record;
        if (!match.hasNewScore || !result) return [];
        if (match.mayBeUnderWay) {
          const message = `${nameIn(match, result.winner)} leads by ${result.score}, but the line names no winner. The match may be unfinished.`;
          return { match, message };
        }
        if (length === 3 || won <= lost || won >= MOST_GAMES_WON) return [];
        const why =
          (won === 1 && 'no match is won with one') ||
          (length === 5 && 'this round is best of five') ||
          (isAlone && 'every other match of the round needed three');
        if (!why) return [];
        const message = `${nameIn(match, result.winner)} has won only ${counted(won, 'game')}, and ${why}. The match may be unfinished.`;
        return { match, message };
      });
    }),
};
