import { stageOf } from '../../../../squash/rules/stages.ts';
import { clashes, isLetBackIn, opponentIn, whereIs, type Check } from './check.ts';

/** Two may meet again in another stage, or once the loser is back as a lucky loser. */
export const pairInTwoRounds: Check = {
  kind: 'pair_in_two_rounds',
  find: (draw) =>
    clashes(draw, (match, other, idName) => {
      const { id_name_one, id_name_two, name_one, name_two, rndName } = match.record;
      const isPair = idName === id_name_one && opponentIn(other, idName) === id_name_two;
      const isRematch = (lost: typeof match, next: typeof match): boolean => {
        const winner = lost.record.result?.winner;
        return winner !== undefined && isLetBackIn(draw, opponentIn(lost, winner), lost, next);
      };
      if (isPair && (isRematch(other, match) || isRematch(match, other))) return undefined;
      return isPair && stageOf(rndName, draw.format) === stageOf(other.record.rndName, draw.format)
        ? `${name_one} and ${name_two} would meet twice, in ${whereIs(other)} and ${whereIs(match)}.`
        : undefined;
    }),
};
