import { pieceOf, type FindAngle } from '../brief.ts';

/** The sums of a box league's last round. */
export const lastGroupMatch: FindAngle = (player, rival, { fact }) => {
  const needs = [player, rival].flatMap((each) => fact('group', each) ?? []);
  if (needs.length === 0) return null;
  return {
    weight: 85,
    headline: [
      `${player.name} and ${rival.name} close out their group`,
      `${player.name} meets ${rival.name} in last round of group play`,
    ],
    // The second need not repeat how many matches they have played.
    lead: needs.map(pieceOf).map((piece, place) => ({
      ...piece,
      text:
        place === 0
          ? piece.text
          : piece.text
              .replace(/^With (.+?) from two group matches/, 'On $1')
              .replace('On no points', 'Without a point'),
    })),
    covers: needs.map(({ key }) => key),
    support: ['head-to-head', 'last-meeting'],
  };
};
