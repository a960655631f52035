import { meetingsSpanned } from '../../players/span.ts';
import { capitalised, numberInWords } from '../../text/wording.ts';
import { claim, keyOf, tallyOf, type FindAngle } from '../brief.ts';

const LEAST_MEETINGS = 4;

/** They have met often, and neither is far ahead. */
export const closeRivalry: FindAngle = (player, rival, brief) => {
  const { rivalry, stage, oneOf } = brief;
  const [wins, losses] = tallyOf(brief, player);
  const meetings = wins + losses;
  if (!rivalry || meetings < LEAST_MEETINGS || wins < losses || wins > 1.5 * losses) return null;

  const [name, other] = [player.name, rival.name];
  const count = `${numberInWords(meetings)} ${meetingsSpanned(rivalry)}`;
  const standing =
    wins === losses ? `it stands at ${wins}-${losses}` : `${name} leads ${wins}-${losses}`;
  const text = oneOf(
    `Little separates ${name} and ${other}: after ${count}, ${standing}.`,
    `${capitalised(count)} have settled little between ${name} and ${other}: ${standing}.`,
  );
  return {
    weight: 54 + 2 * Math.min(meetings, 10),
    headline: oneOf(
      `${name} and ${other} renew their rivalry`,
      `Familiar foes ${name} and ${other} meet in the ${stage}`,
    ),
    lead: [claim(keyOf('tally', player), text, rivalry.meetings, { meetings, wins, losses })],
    covers: ['head-to-head'],
    support: ['last-meeting', 'route', 'titles', 'streak'],
  };
};
