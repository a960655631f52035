import { closingRun } from '../../facts/subject.ts';
import { inMeetings } from '../../players/span.ts';
import { numberInWords } from '../../text/wording.ts';
import { claim, keyOf, tallyOf, type FindAngle } from '../brief.ts';

const LEAST_RUN = 3;

/** She keeps losing to this rival. */
export const hoodoo: FindAngle = (player, rival, brief) => {
  const { rivalry, why, oneOf } = brief;
  if (!rivalry) return null;
  const run = closingRun(player, rivalry.meetings);
  if (run.length < LEAST_RUN || run.some(player.won) || brief.isHidden('last-meeting')) return null;

  const [name, other, count] = [player.name, rival.name, numberInWords(run.length)];
  const [wins, losses] = tallyOf(brief, player);
  const isBacked = why?.favouriteId === player.id;
  const span = inMeetings(rivalry);
  const text = oneOf(
    `${name} has lost to ${other} ${count} times running${span}.`,
    `${other} has had the measure of ${name}, with ${count} straight wins${span}.`,
    `It is ${count} defeats in a row for ${name} against ${other}${span}.`,
  );
  return {
    weight: 52 + 3 * Math.min(run.length, 7) + (isBacked ? 25 : 0),
    headline: [
      isBacked ? `${name} tipped to break ${other}’s hold` : `Can ${name} break ${other}’s hold?`,
      isBacked
        ? `${name} backed to solve ${other} at last`
        : `${name} searches for an answer to ${other}`,
      isBacked
        ? `${other}’s hold over ${name} under threat`
        : `${other} looks to keep the upper hand over ${name}`,
      isBacked ? `Tide may turn for ${name} against ${other}` : `${other} has ${name}’s number`,
      isBacked
        ? `${name} favoured to end losing run against ${other}`
        : `${name} out to end losing run against ${other}`,
      isBacked
        ? `Form points to ${name}, history to ${other}`
        : `History is with ${other} against ${name}`,
      isBacked
        ? `${name}’s chance to get the better of ${other}`
        : `${name} tries again to crack ${other}`,
      isBacked
        ? `${other} may find ${name} harder this time`
        : `${other} a familiar obstacle for ${name}`,
    ],
    favours: rival,
    headlineTells: run.slice(-1),
    lead: [claim(keyOf('hoodoo', player), text, run, { losses: run.length })],
    covers: wins + losses === run.length ? ['head-to-head'] : [],
    support: ['last-meeting', 'route', 'streak', 'form', 'higher-seeds'],
  };
};
