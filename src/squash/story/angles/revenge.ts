import { marginInWords, placeInWords } from '../../facts/occasion.ts';
import { finalCount, wentToFive } from '../../rules/score.ts';
import { claim, keyOf, tallyOf, type FindAngle } from '../brief.ts';

/** She lost when they last met, within the year. */
export const revenge: FindAngle = (player, rival, brief) => {
  const { archive, match, rivalry, oneOf } = brief;
  const last = rivalry?.meetings.at(-1);
  if (!last || brief.isHidden('last-meeting') || last.outcome.status !== 'played') return null;
  if (player.won(last) || !player.pastYear.includes(last)) return null;

  const [name, other] = [player.name, rival.name];
  const [margin, place] = [marginInWords(archive, last), placeInWords(archive, last, match)];
  const [wins, losses] = tallyOf(brief, player);
  const [won, lost] = finalCount(last.outcome) ?? [];
  const wasFinal = last.round === 'Final';
  const wasHere = last.tournamentId === match.tournamentId;
  const text = oneOf(
    `${name} has a score to settle with ${other}, who beat ${player.them}${margin} ${place}.`,
    `The last time ${name} faced ${other}, ${place}, ${player.they} lost${margin}.`,
    `${name} lost${margin} to ${other} ${place}, and now gets another go.`,
    `${other} beat ${name}${margin} ${place}, and now has to do it again.`,
  );
  return {
    weight: 48 + (wasFinal || wasHere ? 20 : 0) + (wentToFive(last.outcome) ? 10 : 0),
    headline: [
      `${name} seeks revenge against ${other}`,
      `${name} out to turn the tables on ${other}`,
      `${name} gets another shot at ${other}`,
      `${name} has a score to settle with ${other}`,
      `${other} looks to repeat win over ${name}`,
      `Rematch gives ${name} a chance to answer ${other}`,
      `Can ${other} beat ${name} again?`,
      `${name} aims to get even with ${other}`,
    ],
    favours: rival,
    headlineTells: [last],
    lead: [claim(keyOf('revenge', player), text, [last], won ? { won, lost: lost ?? 0 } : {})],
    covers: wins + losses > 1 ? ['last-meeting'] : ['last-meeting', 'head-to-head'],
    support: ['head-to-head', 'route', 'streak', 'form', 'titles'],
  };
};
