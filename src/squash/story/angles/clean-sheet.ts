import { isContested } from '../../match.ts';
import { listed } from '../../text/wording.ts';
import { billed } from '../billing.ts';
import { claim, type FindAngle } from '../brief.ts';

/** She has come through two rounds or more without dropping a game. */
export const cleanSheet: FindAngle = (player, rival, { fact, stage, oneOf }) => {
  const route = fact('route', player);
  const { matches } = player.route;
  const isClean = matches.every((each) => isContested(each) && each.outcome.status === 'played');
  if (route?.figures.dropped !== 0 || route.gap || matches.length < 2 || !isClean) return null;
  if (fact('route', rival)?.figures.dropped === 0) return null;

  const [name, other] = [player.name, rival.name];
  const beaten = listed([...new Set(matches.map(player.opponentIn))]);
  const text = oneOf(
    `${name} has yet to drop a game, and ${billed(rival)} is next to try where ${beaten} failed.`,
    `${beaten} could not take a game off ${name}, who now meets ${billed(rival)}.`,
  );
  return {
    weight: 38 + 6 * matches.length,
    headline: oneOf(
      `${other} faces a stern test in ${name}`,
      `${name} stands in ${other}’s way in the ${stage}`,
    ),
    lead: [claim(route.key, text, matches, route.figures)],
    covers: [route.key],
    support: ['route', 'head-to-head', 'last-meeting', 'titles'],
  };
};
