import { meetingsSpanned } from '../../players/span.ts';
import { numberInWords } from '../../text/wording.ts';
import { claim, keyOf, tallyOf, type FindAngle } from '../brief.ts';

const LEAST_MEETINGS = 4;

/** They have met often, and neither is far ahead. */
export const closeRivalry: FindAngle = (player, rival, brief) => {
  const { rivalry, oneOf } = brief;
  const [wins, losses] = tallyOf(brief, player);
  const meetings = wins + losses;
  if (!rivalry || meetings < LEAST_MEETINGS || wins < losses || wins > 1.5 * losses) return null;

  const [name, other] = [player.name, rival.name];
  const count = `${numberInWords(meetings)} ${meetingsSpanned(rivalry)}`;
  const standing =
    wins === losses ? `it stands at ${wins}-${losses}` : `${name} leads ${wins}-${losses}`;
  const text = oneOf(
    `Little separates ${name} and ${other}: after ${count}, ${standing}.`,
    `${name} and ${other} have settled little in ${count}: ${standing}.`,
  );
  return {
    weight: 54 + 2 * Math.min(meetings, 10),
    headline: [
      `${name} and ${other} renew their rivalry`,
      `Familiar foes ${name} and ${other} meet again`,
      `${name} and ${other} add another chapter`,
      `No secrets between ${name} and ${other}`,
      `Old rivals ${name} and ${other} go again`,
      `Little to choose between ${name} and ${other}`,
      `${name} and ${other} resume a close contest`,
      `Another round of ${name} against ${other}`,
    ],
    lead: [claim(keyOf('tally', player), text, rivalry.meetings, { meetings, wins, losses })],
    covers: ['head-to-head'],
    support: ['last-meeting', 'route', 'titles', 'streak'],
  };
};
