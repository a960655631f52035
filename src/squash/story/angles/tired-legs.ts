import type { Subject } from '../../facts/subject.ts';
import { isContested } from '../../match.ts';
import type { ContestedMatch } from '../../model.ts';
import { roundOrder } from '../../rules/rounds.ts';
import { finalCount, wentToFive } from '../../rules/score.ts';
import { claim, keyOf, type Brief, type FindAngle } from '../brief.ts';
import type { Piece } from '../story.ts';

const HARD_MINUTES = 60;

function lastWin({ route, won }: Subject): ContestedMatch | null {
  const last = route.matches.at(-1);
  if (!last || !isContested(last) || !won(last)) return null;
  const isLatest = route.missingRounds.every((round) => roundOrder(round) < roundOrder(last.round));
  return isLatest ? last : null;
}

function byTheClock(player: Subject, rival: Subject, { fact, oneOf }: Brief): Piece | null {
  const spent = fact('minutes', player);
  const { minutes, more } = spent?.figures ?? {};
  if (!spent || !minutes || !more || minutes < HARD_MINUTES) return null;
  const text = oneOf(
    `${player.name} has done it the hard way: ${minutes} minutes on court, ${more} more than ${rival.name}.`,
    `Legs may tell, for ${player.name} has been on court ${more} minutes longer than ${rival.name}.`,
  );
  return { text, claim: spent.key, evidence: spent.evidence, figures: spent.figures };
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
  if (!lead) return null;
  const more = lead.figures?.more;
  return {
    weight: more ? Math.min(45 + more / 3, 80) : 57,
    // How long a match took is part of its result, so the headline only hints.
    headline: brief.oneOf(
      `${rival.name} set to test ${player.name}’s legs`,
      `Fresher legs could help ${rival.name} against ${player.name}`,
    ),
    lead: [lead],
    covers: [player, rival].map((each) => keyOf(more ? 'minutes' : 'route', each)),
    support: ['head-to-head', 'route', 'five-games', 'last-meeting', 'titles'],
  };
};
