import { claim, type Angle, type Brief } from '../brief.ts';
import { prizeOf, titleInWords } from '../stakes.ts';

/** The match itself, for want of a story. Only a final has a headline, which rests on no result. */
export function occasion(brief: Brief): Angle {
  const { match, players, event, why, stage, oneOf } = brief;
  const [first, second] = why?.favouriteId === players[1].id ? [players[1], players[0]] : players;
  const [one, two, prize] = [first.name, second.name, prizeOf(brief)];
  const plain = `${one} meets ${two} in the ${stage}${event ? ` of the ${event}` : ''}.`;
  const text = prize
    ? oneOf(
        plain,
        `${one} plays ${two} for ${prize}.`,
        `${prize} is on offer when ${one} takes on ${two}.`,
        `${one} faces ${two}, with ${prize} at stake.`,
      )
    : oneOf(plain, `${one} faces ${two} in the ${stage}.`);
  return {
    weight: 30,
    headline: match.round === 'Final' ? `${one} and ${two} play for ${titleInWords(brief)}` : null,
    lead: [claim('occasion', text)],
    support: ['route', 'head-to-head', 'streak', 'streak-ended', 'titles', 'best-run', 'form'],
  };
}
