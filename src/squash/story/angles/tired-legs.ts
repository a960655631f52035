import { isHardRoad } from '../../facts/minutes.ts';
import type { Subject } from '../../facts/subject.ts';
import { isContested } from '../../match.ts';
import type { ContestedMatch } from '../../model.ts';
import { roundOrder } from '../../rules/rounds.ts';
import { finalCount, wentToFive } from '../../rules/score.ts';
import { claim, keyOf, pieceOf, type Brief, type FindAngle } from '../brief.ts';
import type { Piece } from '../story.ts';

/** So strong a favourite can afford to be tired. */
const UNTROUBLED_PERCENT = 90;

function lastWin({ route, won }: Subject): ContestedMatch | null {
  const last = route.matches.at(-1);
  if (!last || !isContested(last) || !won(last)) return null;
  const isLatest = route.missingRounds.every((round) => roundOrder(round) < roundOrder(last.round));
  return isLatest ? last : null;
}

function byTheClock(player: Subject, rival: Subject, { fact, oneOf }: Brief): Piece | null {
  const spent = fact('minutes', player);
  if (!spent || !isHardRoad(spent)) return null;
  const { minutes, more, theirs } = spent.figures;
  if (theirs !== undefined) return pieceOf(spent);
  const text = oneOf(
    `${player.name} has done it the hard way: ${minutes} minutes on court, ${more} more than ${rival.name}.`,
    `Legs may tell, for ${player.name} has been on court ${more} minutes longer than ${rival.name}.`,
  );
  return { ...pieceOf(spent), text };
}

function byGames(player: Subject, rival: Subject, { fact, oneOf }: Brief): Piece | null {
  const [long, short] = [lastWin(player), lastWin(rival)];
  if (!long || !short || !fact('route', player) || !fact('route', rival)) return null;
  if (!wentToFive(long.outcome) || finalCount(short.outcome)?.[1] !== 0) return null;
  const [beaten, brushedAside] = [player.opponentIn(long), rival.opponentIn(short)];
  const text = oneOf(
    `${player.name} needed five games to get past ${beaten}, while ${rival.name} saw off ${brushedAside} in straight games.`,
    `While ${rival.name} was beating ${brushedAside} in straight games, ${player.name} was taken to five by ${beaten}.`,
    `${rival.name} should be the fresher after a straight-games win over ${brushedAside}; ${player.name} went to five with ${beaten}.`,
  );
  return claim(keyOf('long-match', player), text, [long, short], { games: 5 });
}

/** She has had much the harder road. */
export const tiredLegs: FindAngle = (player, rival, brief) => {
  const lead = byTheClock(player, rival, brief) ?? byGames(player, rival, brief);
  const { why } = brief;
  if (!lead || (why?.favouriteId === player.id && why.percent > UNTROUBLED_PERCENT)) return null;
  const more = lead.figures?.more;
  const [name, other] = [player.name, rival.name];
  return {
    weight: more ? Math.min(45 + more / 2.5, 80) : 57,
    // How long a match took is part of its result, so the headline only hints.
    headline: [
      `${other} set to test ${name}’s legs`,
      `Fresher legs could help ${other} against ${name}`,
      `${name} must dig deep again against ${other}`,
      `Recovery the key for ${name} against ${other}`,
      `${other} looks to make it physical for ${name}`,
      `What has ${name} left for ${other}?`,
      `No respite for ${name} against ${other}`,
      `${other} may have more in the tank than ${name}`,
    ],
    favours: rival,
    lead: [lead],
    covers: [player, rival].map((each) => keyOf(more ? 'minutes' : 'route', each)),
    support: ['head-to-head', 'route', 'five-games', 'last-meeting', 'titles'],
  };
};
