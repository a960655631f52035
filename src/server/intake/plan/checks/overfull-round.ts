import { matchesDue } from '../../../../squash/rules/draw-size.ts';
import { THIRD_PLACE } from '../../../../squash/rules/rounds.ts';
import { counted, numberInWords, roundInWords } from '../../../../squash/text/wording.ts';
import type { Check } from './check.ts';

export const overfullRound: Check = {
  kind: 'overfull_round',
  find: ({ title, format, byRound }) =>
    [...byRound].flatMap(([round, matches]) => {
      const due = round === THIRD_PLACE ? 1 : matchesDue(format, round);
      if (due === null || matches.length <= due) return [];
      const message = `The ${roundInWords(round)} in ${title} would have ${counted(matches.length, 'match', 'matches')}, not ${numberInWords(due)}. Check the round and the tournament.`;
      return matches
        .slice(due)
        .filter(({ isNew }) => isNew)
        .map((match) => ({ match, message }));
    }),
};
