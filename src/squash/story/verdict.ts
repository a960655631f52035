import { ranksIn } from '../facts/ranking.ts';
import type { Subject } from '../facts/subject.ts';
import { entrantOf } from '../match.ts';
import type { Match } from '../model.ts';
import { seedRank } from '../rules/seeds.ts';
import type { Leaning } from '../forecast/shown-forecast.ts';
import { claim, keyOf, type Angle, type Brief } from './brief.ts';
import type { Piece } from './story.ts';

const TOSS_UP = 52;

function favouriteInWords(percent: number): string {
  if (percent >= 85) return 'a heavy favourite';
  if (percent >= 70) return 'a clear favourite';
  return percent >= 60 ? 'the favourite' : 'a narrow favourite';
}

function standingInWords({ archive, match, id, their }: Subject, outsider: Subject): string {
  const seedOf = (playerId: string): number => seedRank(entrantOf(match, playerId).seed);
  const [own, other] = ranksIn(archive, match, id);
  if (seedOf(id) < seedOf(outsider.id)) return 'the seeding';
  return own !== null && own < (other ?? Infinity)
    ? 'the world rankings'
    : `${their} standing in the draw`;
}

/** The forecast's largest part, to follow "on". */
function groundsOf(why: Leaning, favourite: Subject, outsider: Subject, brief: Brief): string {
  const { main } = why;
  if (main === 'standing') return standingInWords(favourite, outsider);
  if (main === 'timeAway') return 'how each may have changed since last seen';
  const { their, played } = favourite;
  if (played.length === 0)
    return outsider.played.length === 0 ? 'very little' : `what it has seen of ${outsider.name}`;
  if (outsider.played.length === 0)
    return `${their} results, with none of ${outsider.name}’s to compare`;
  if (brief.rivalry && why.againstHeadToHead) return `${their} results against everyone else`;
  return played.every(({ tournamentId }) => tournamentId === brief.match.tournamentId)
    ? 'the results so far'
    : brief.oneOf(
        `${their} stronger results`,
        'whom each has beaten and by how much',
        'the strength of past results',
      );
}

/** Which way the forecast leans, and why. */
export function verdictOf(brief: Brief, { lead }: Angle): Piece {
  const { players, why, rivalry, oneOf } = brief;
  const areStrangers = players.every(({ played }) => played.length === 0);
  if (!why) {
    const text = areStrangers
      ? 'With no results for either, the model cannot split them.'
      : 'The model cannot split them.';
    return claim('forecast', text);
  }
  const [favourite, outsider] =
    why.favouriteId === players[0].id ? players : [players[1], players[0]];
  const { percent } = why;
  const { name } = favourite;
  const [rated, grounds] = [favouriteInWords(percent), groundsOf(why, favourite, outsider, brief)];
  const said = (text: string, meetings: Match[] = []): Piece =>
    claim(keyOf('forecast', favourite), text, meetings, { percent });

  if (rivalry && why.againstHeadToHead) {
    return said(
      oneOf(
        `The model makes ${name} ${rated}, at ${percent}%: it sets more store by ${grounds} than by the head-to-head.`,
        `${name} trails in the head-to-head, yet starts as ${rated} (${percent}%) on ${grounds}.`,
      ),
      rivalry.meetings,
    );
  }
  if (areStrangers)
    return said(
      `With no results for either, the model goes on ${grounds} and gives ${name} ${percent}%.`,
    );
  if (percent <= TOSS_UP)
    return said(`The model can barely split them, and gives ${name} ${percent}%.`);
  if (why.isAgainstSeeding && !lead.some((piece) => piece.claim === 'seeding'))
    return said(`The model goes against the seeding and gives ${name} ${percent}%, on ${grounds}.`);
  return said(
    oneOf(
      `The model makes ${name} ${rated}, at ${percent}%, on ${grounds}.`,
      `${name} starts as ${rated}: the model says ${percent}%, going on ${grounds}.`,
      `The forecast is ${percent}% for ${name}, based on ${grounds}.`,
    ),
  );
}
