import { nationOf } from '../billing.ts';
import { claim, keyOf, type FindAngle } from '../brief.ts';

/** She is at home, and her rival is not. */
export const homeCrowd: FindAngle = (player, rival, { tournament, stage, oneOf }) => {
  const [own, theirs] = [nationOf(player), nationOf(rival)];
  if (!own || !theirs || own !== tournament.country || own === theirs) return null;
  const [name, other] = [player.name, rival.name];
  const where = tournament.city ? ` in ${tournament.city}` : '';
  const text = oneOf(
    `${name} can count on the home crowd${where} against ${other}.`,
    `Home support${where} will be with ${name}, who meets ${other} in the ${stage}.`,
  );
  return {
    weight: 36,
    headline: [
      `${name} takes on ${other} on home soil`,
      `${other} faces home hope ${name}`,
      `Home crowd behind ${name} against ${other}`,
      `${name} flies the home flag against ${other}`,
      `${other} meets ${name} and the home crowd`,
      `${name} carries home hopes against ${other}`,
      `Away day for ${other} against ${name}`,
      `${other} out to spoil ${name}’s home event`,
    ],
    favours: player,
    lead: [claim(keyOf('home', player), text)],
    support: ['route', 'head-to-head', 'best-run', 'form', 'titles'],
  };
};
