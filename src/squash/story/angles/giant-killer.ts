import { placeInWords } from '../../facts/occasion.ts';
import { entrantOf, opponentOf } from '../../match.ts';
import type { Match } from '../../model.ts';
import { seedRank } from '../../rules/seeds.ts';
import { billingOf } from '../billing.ts';
import { claim, keyOf, type FindAngle } from '../brief.ts';

/** A No 3 who beats the No 2 has slain no giant. */
const SEED_RATIO = 2.5;
const LOWEST_GIANT = 8;
/** Beyond this the favourite needs no warning. */
const HOPELESS_PERCENT = 95;

/** She has already beaten a much higher seed here, and is the lower seed again. */
export const giantKiller: FindAngle = (player, rival, brief) => {
  const { archive, match, oneOf } = brief;
  const own = seedRank(entrantOf(match, player.id).seed);
  const seedBeaten = (win: Match): number => seedRank(opponentOf(win, player.id).seed);
  const [scalp] = player.route.matches
    .filter((each) => player.won(each) && each.outcome.status === 'played')
    .filter((win) => seedBeaten(win) <= LOWEST_GIANT && SEED_RATIO * seedBeaten(win) < own)
    .sort((a, b) => seedBeaten(a) - seedBeaten(b));
  if (!scalp || !brief.fact('route', player)) return null;
  if (brief.why?.favouriteId === rival.id && brief.why.percent > HOPELESS_PERCENT) return null;
  const victim = opponentOf(scalp, player.id);
  const billing = billingOf(victim);
  if (!billing || victim.playerId === rival.id) return null;
  if (seedRank(entrantOf(match, rival.id).seed) >= own) return null;

  const [name, other] = [player.name, rival.name];
  const beaten = `${billing} ${player.opponentIn(scalp)}`;
  const place = placeInWords(archive, scalp, match).replace(/ here$/, '');
  const text = oneOf(
    `${name} has already upset ${beaten}, and now goes after ${other}.`,
    `Having beaten ${beaten} ${place}, ${name} has no reason to fear ${other}.`,
    `${other} has been warned: ${name} beat ${beaten} ${place}.`,
  );
  return {
    weight: 76 - 2 * Math.min(seedBeaten(scalp), 10),
    headline: [
      `${name} takes aim at ${other}`,
      `${name} sets sights on ${other}`,
      `${other} next in line for ${name}`,
      `${name} goes after another seed in ${other}`,
      `Outsider ${name} tries ${other} for size`,
      `${other} wary of dangerous ${name}`,
      `Can ${name} do it again against ${other}?`,
      `${name} has put ${other} on notice`,
    ],
    favours: player,
    lead: [claim(keyOf('scalp', player), text, [scalp])],
    covers: [keyOf('route', player)],
    support: ['head-to-head', 'route', 'higher-seeds', 'form', 'titles'],
  };
};
