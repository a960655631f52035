import { tournamentOf } from '../../archive.ts';
import { involves } from '../../match.ts';
import { THIRD_PLACE } from '../../rules/rounds.ts';
import { editionOf } from '../../tour/series/names.ts';
import { claim, keyOf, type FindAngle } from '../brief.ts';
import { finalPlayed, isOpener } from './title-defence.ts';

/** She lost the last edition's final. */
export const runnerUp: FindAngle = (player, rival, brief) => {
  const { archive, match, tournament, event, stage, oneOf } = brief;
  const final = finalPlayed(player, brief);
  if (!final || player.won(final) || final.outcome.status !== 'played') return null;
  if (match.round === THIRD_PLACE) return null;

  const [name, other, edition] = [player.name, rival.name, editionOf(tournamentOf(archive, final))];
  const isLastYear = parseInt(editionOf(tournament)) - parseInt(edition) === 1;
  const which = `${isLastYear ? 'last year’s' : 'the last'} ${event && !/finals?$/i.test(event) ? `${event} ` : ''}final`;
  const told = { headlineTells: [final], covers: [keyOf('best-run', player)] };
  const key = keyOf('runner-up', player);
  if (involves(final, rival.id)) {
    if (!brief.rivalry || brief.isHidden('last-meeting') || brief.isHidden('best-run', rival))
      return null;
    const text = `${name} lost ${which} to ${other}, and they meet again in the ${stage}.`;
    const isLast = brief.rivalry.meetings.at(-1)?.id === final.id;
    return {
      ...told,
      weight: 90,
      headline: `${other} and ${name} in repeat of ${isLastYear ? 'last year’s' : 'the last'} final`,
      lead: [claim(key, text, [final])],
      favours: rival,
      covers: [...told.covers, keyOf('best-run', rival), ...(isLast ? ['last-meeting'] : [])],
      support: ['head-to-head', 'last-meeting', 'route', 'streak'],
    };
  }

  const lost = `${name} lost ${which} to ${player.opponentIn(final)}`;
  const [headline, next, weight] =
    match.round === 'Final'
      ? [
          `${name} gets second chance at the title against ${other}`,
          `has another chance against ${other}`,
          84,
        ]
      : isOpener(player)
        ? [
            `${name} starts bid to go one better against ${other}`,
            `starts again against ${other}`,
            70,
          ]
        : [
            oneOf(
              `${other} next for beaten finalist ${name}`,
              `${other} blocks ${name}’s way back to the final`,
            ),
            `must get past ${other} to have another chance`,
            56,
          ];
  return {
    ...told,
    weight,
    headline,
    lead: [claim(key, `${lost}, and ${next}.`, [final])],
    support: ['head-to-head', 'route', 'last-meeting', 'streak', 'form'],
  };
};
