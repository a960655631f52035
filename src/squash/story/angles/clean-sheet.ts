import { isContested } from '../../match.ts';
import { listed } from '../../text/wording.ts';
import { claim, type FindAngle } from '../brief.ts';

/** She has come through two rounds or more without dropping a game. */
export const cleanSheet: FindAngle = (player, rival, { fact, oneOf }) => {
  const route = fact('route', player);
  const { matches } = player.route;
  const isClean = matches.every((each) => isContested(each) && each.outcome.status === 'played');
  if (route?.figures.dropped !== 0 || route.gap || matches.length < 2 || !isClean) return null;
  if (fact('route', rival)?.figures.dropped === 0) return null;

  const [name, other] = [player.name, rival.name];
  const beaten = listed([...new Set(matches.map(player.opponentIn))]);
  const text = oneOf(
    `${name} has yet to drop a game, and ${other} is next to try where ${beaten} failed.`,
    `${beaten} could not take a game off ${name}, who now meets ${other}.`,
  );
  return {
    weight: 38 + 6 * matches.length,
    headline: [
      `${other} faces a stern test in ${name}`,
      `${name} stands in ${other}’s way`,
      `${other} looks for a way through ${name}`,
      `Smooth-running ${name} meets ${other}`,
      `${name} hits stride in time for ${other}`,
      `${other} must knock ${name} out of rhythm`,
      `${name} looks to keep it simple against ${other}`,
      `Can ${other} slow ${name} down?`,
    ],
    favours: player,
    lead: [claim(route.key, text, matches, route.figures)],
    covers: [route.key],
    support: ['route', 'head-to-head', 'last-meeting', 'titles'],
  };
};
