import { roundOrder } from '../../../../squash/rules/rounds.ts';
import { isOutBefore } from '../../../../squash/rules/stages.ts';
import { clashes, isLetBackIn, nameIn, opponentIn, whereIs, type Check } from './check.ts';

export const loserPlaysOn: Check = {
  kind: 'loser_plays_on',
  find: (draw) =>
    clashes(draw, (match, other, idName) => {
      const isLater = roundOrder(match.record.rndName) > roundOrder(other.record.rndName);
      const [lost, next] = isLater ? [other, match] : [match, other];
      const rival = opponentIn(lost, idName);
      // A pair that meets again has a question of its own.
      if (lost.record.result?.winner !== rival || opponentIn(next, idName) === rival)
        return undefined;
      // A stored draw asks about its own fixture once the result is saved.
      if (next.record.from_draw && !next.record.result && !next.origin) return undefined;
      return !isLetBackIn(draw, idName, lost, next) &&
        isOutBefore(lost.record.rndName, next.record.rndName, draw.format)
        ? `${nameIn(lost, idName)} loses to ${nameIn(lost, rival)} in ${whereIs(lost)}, yet plays in ${whereIs(next)}.`
        : undefined;
    }),
};
