import { claim, pieceOf, type FindAngle } from '../brief.ts';

/** A run of wins is on the line. */
export const winningStreak: FindAngle = (player, rival, brief) => {
  const { stage, oneOf } = brief;
  const fact = brief.fact('streak', player);
  const wins = fact?.figures.wins;
  if (!fact || !wins) return null;

  const run = player.played.slice(-wins);
  const [name, other] = [player.name, rival.name];
  const next = oneOf(
    `${other} is the next to try to stop ${player.them}.`,
    `Now ${player.they} comes up against ${other} in the ${stage}.`,
    `It falls to ${other} to end that run.`,
  );
  return {
    weight: 0.92 * fact.weight,
    headline: [
      `${name} puts winning run on the line against ${other}`,
      `${other} out to halt ${name}’s run`,
      `Can ${other} stop ${name}?`,
      `In-form ${name} meets ${other}`,
      `${name} looks to keep winning against ${other}`,
      `${other} runs into ${name} on a roll`,
      `${name}’s streak faces a test from ${other}`,
      `Momentum with ${name} against ${other}`,
    ],
    favours: player,
    headlineTells: run,
    lead: [pieceOf(fact), claim('occasion', next)],
    covers: [fact.key],
    support: ['titles', 'head-to-head', 'route', 'last-meeting'],
  };
};
