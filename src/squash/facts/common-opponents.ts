import { involves, opponentOf } from '../match.ts';
import type { ContestedMatch } from '../model.ts';
import { inOrderOfPlay } from '../time/order-of-play.ts';
import { counted, numberInWords } from '../text/wording.ts';
import type { Finding } from './fact.ts';
import type { Subject } from './subject.ts';

function tally({ name }: Subject, wins: number, count: number): string {
  if (wins > 0 && wins < count)
    return `${name} has won ${numberInWords(wins)} and lost ${numberInWords(count - wins)}`;
  return wins > 0
    ? `${name} has won ${numberInWords(count)} out of ${numberInWords(count)}`
    : `${name} has lost ${count === 2 ? 'twice' : counted(count, 'time')} without a win`;
}

export function commonOpponents(one: Subject, two: Subject): Finding | null {
  const shared = (own: Subject, other: Subject): ContestedMatch[] => {
    const faced = new Set(other.pastYear.map((each) => opponentOf(each, other.id).playerId));
    return own.pastYear.filter(
      (each) => !involves(each, other.id) && faced.has(opponentOf(each, own.id).playerId),
    );
  };
  const [ofOne, ofTwo] = [shared(one, two), shared(two, one)];
  const [first] = ofOne;
  if (!first) return null;
  const [winsOne, winsTwo] = [ofOne.filter(one.won).length, ofTwo.filter(two.won).length];
  const contrast = Math.abs(winsOne / ofOne.length - winsTwo / ofTwo.length);
  const isLikeForLike = ofOne.length > 1 === ofTwo.length > 1;
  if (contrast < 0.25 || !isLikeForLike) return null;

  const opponents = new Set(ofOne.map((each) => opponentOf(each, one.id).playerId)).size;
  const [winner, loser] = winsOne > 0 ? [one, two] : [two, one];
  const whom =
    opponents === 1 ? one.opponentIn(first) : `${numberInWords(opponents)} common opponents`;
  return {
    text:
      ofOne.length + ofTwo.length === 2
        ? `Both have played ${whom} in the past year: ${winner.name} won and ${loser.name} lost.`
        : `Against ${whom} in the past year, ${tally(one, winsOne, ofOne.length)}; ${tally(two, winsTwo, ofTwo.length)}.`,
    matches: inOrderOfPlay([...ofOne, ...ofTwo]),
    figures: { opponents, winsOne, playedOne: ofOne.length, winsTwo, playedTwo: ofTwo.length },
    weight: 25 + contrast * Math.min(opponents, 5) * 8,
  };
}
