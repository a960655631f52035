import { stageOf } from '../../../../squash/rules/stages.ts';
import { clashes, opponentIn, whereIs, type Check } from './check.ts';

/** Two who met in a group or in qualifying may meet again, but not in the same stage. */
export const pairInTwoRounds: Check = {
  kind: 'pair_in_two_rounds',
  find: (draw) =>
    clashes(draw, (match, other, idName) => {
      const { id_name_one, id_name_two, name_one, name_two, rndName } = match.record;
      const isPair = idName === id_name_one && opponentIn(other, idName) === id_name_two;
      return isPair && stageOf(rndName, draw.format) === stageOf(other.record.rndName, draw.format)
        ? `${name_one} and ${name_two} would meet twice, in ${whereIs(other)} and ${whereIs(match)}.`
        : undefined;
    }),
};
