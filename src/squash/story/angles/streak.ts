import { numberInWords } from '../../text/wording.ts';
import { billed } from '../billing.ts';
import { claim, type FindAngle } from '../brief.ts';

/** A run of wins is on the line. */
export const winningStreak: FindAngle = (player, rival, brief) => {
  const { stage, oneOf } = brief;
  const fact = brief.fact('streak', player);
  const wins = fact?.figures.wins;
  if (!fact || !wins) return null;

  const run = player.played.slice(-wins);
  const [name, other, count] = [player.name, rival.name, numberInWords(wins)];
  const text = oneOf(
    `${name} brings a run of ${count} wins to the ${stage}, where ${billed(rival)} is next to try to end it.`,
    `Nobody has beaten ${name} in ${count} matches, and now it is ${other}’s turn to try.`,
    `After ${count} wins in a row, ${name} comes up against ${billed(rival)}.`,
  );
  return {
    weight: 40 + 2.5 * Math.min(wins, 18),
    headline: oneOf(
      `${name} puts winning run on the line against ${other}`,
      `${other} out to halt ${name}’s run`,
      `Can ${other} stop ${name}?`,
    ),
    headlineTells: run,
    lead: [claim(fact.key, text, run, { wins })],
    covers: [fact.key],
    support: ['titles', 'head-to-head', 'route', 'last-meeting'],
  };
};
