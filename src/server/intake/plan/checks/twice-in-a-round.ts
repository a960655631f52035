import { clashes, nameIn, opponentIn, whereIs, type Check } from './check.ts';

export const twiceInARound: Check = {
  kind: 'twice_in_round',
  find: (draw) =>
    clashes(draw, (match, other, idName) => {
      const round = match.record.rndName;
      // A pool's round is often a day's play, in which a player may have two matches.
      if (round !== other.record.rndName || round.startsWith('Pool')) return undefined;
      const opponent = nameIn(other, opponentIn(other, idName));
      return `${nameIn(match, idName)} would play twice in one round, here and against ${opponent} in ${whereIs(other)}.`;
    }),
};
