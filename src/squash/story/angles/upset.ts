import { claim, type FindAngle } from '../brief.ts';

const LEAST_PERCENT = 54;

/** The forecast goes against the seeding. */
export const upsetInTheMaking: FindAngle = (player, rival, { why, stage, oneOf }) => {
  if (why?.favouriteId !== player.id || !why.isAgainstSeeding || why.percent < LEAST_PERCENT)
    return null;
  const [name, other] = [player.name, rival.name];
  const text = oneOf(
    `The seeding says ${other}, but there is a good case for ${name}.`,
    `${name} could well upset ${other} in the ${stage}.`,
    `On paper ${other} should beat ${name}, but do not count on it.`,
  );
  return {
    weight: 52 + Math.min(why.percent - 50, 25),
    headline: [
      `${name} tipped to upset ${other}`,
      `${name} spells danger for ${other}`,
      `${other} on upset alert against ${name}`,
      `Seeding flatters ${other} against ${name}`,
      `${name} fancied to topple ${other}`,
      `Awkward draw for ${other} against ${name}`,
      `${name} backed to beat the seeding and ${other}`,
      `${other} vulnerable to ${name}`,
    ],
    favours: player,
    lead: [claim('seeding', text)],
    support: ['higher-seeds', 'best-win', 'head-to-head', 'streak', 'form', 'route', 'titles'],
  };
};
