import { claim, pieceOf, type FindAngle } from '../brief.ts';
import { titleInWords } from '../stakes.ts';

/** It is her first final at this level. The headline has no room to say since when, so only hints. */
export const stepUp: FindAngle = (player, rival, brief) => {
  const first = brief.fact('first-final', player);
  if (!first) return null;
  const [name, other, title] = [player.name, rival.name, titleInWords(brief)];
  const also = brief.fact('first-final', rival);
  return {
    weight: 80,
    headline: also
      ? `Big chance for ${name} and ${other} with ${title} at stake`
      : `${name} steps up to face ${other} for ${title}`,
    lead: [
      pieceOf(first),
      also
        ? { ...pieceOf(also), text: `The same is true of ${other}.` }
        : claim('occasion', `${other} stands between ${player.them} and ${title}.`),
    ],
    covers: [first.key, ...(also ? [also.key] : [])],
    support: ['head-to-head', 'route', 'titles', 'last-meeting'],
  };
};
