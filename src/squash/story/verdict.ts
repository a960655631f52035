import { ranksIn } from '../facts/ranking.ts';
import type { Subject } from '../facts/subject.ts';
import { entrantOf } from '../match.ts';
import type { Match } from '../model.ts';
import { seedRank } from '../rules/seeds.ts';
import { shownForecast, type Leaning } from '../forecast/shown-forecast.ts';
import { claim, keyOf, type Angle, type Brief } from './brief.ts';
import type { Piece } from './story.ts';

const TOSS_UP = 52;
/** In rating points. A smaller lead explains nothing. */
const TELLING_LEAD = 60;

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

/** The forecast's largest part, to follow "on". Null for results, which go without saying. */
function groundsOf(
  why: Leaning,
  favourite: Subject,
  outsider: Subject,
  brief: Brief,
): string | null {
  const { main } = why;
  if (main === 'standing') return standingInWords(favourite, outsider);
  if (main === 'timeAway') return 'the time since each was last seen';
  const { their, played } = favourite;
  if (played.length === 0)
    return outsider.played.length === 0 ? null : `${outsider.name}’s results alone`;
  if (outsider.played.length === 0)
    return `${their} results, with none of ${outsider.name}’s to compare`;
  if (brief.rivalry && why.againstHeadToHead) return `${their} results against everyone else`;
  return null;
}

/** Her lead in the ratings that the page shows, in points. */
function ratingLead({ archive, match }: Brief, favourite: Subject): number {
  const [one, two] = shownForecast(archive, match).ratings;
  if (!one || !two) return 0;
  return favourite.id === match.one.playerId ? one.points - two.points : two.points - one.points;
}

/** Which way the forecast leans, and why. It marks the turn if the text so far `favours` the other. */
export function verdictOf(brief: Brief, { lead }: Angle, favours: Subject | undefined): Piece {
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

  const on = grounds ? `, on ${grounds}` : '';

  if (rivalry && why.againstHeadToHead && grounds) {
    return said(
      oneOf(
        `The model makes ${name} ${rated}, at ${percent}%: it sets more store by ${grounds} than by the head-to-head.`,
        `${name} trails in the head-to-head, yet starts as ${rated} (${percent}%) on ${grounds}.`,
      ),
      rivalry.meetings,
    );
  }
  if (areStrangers)
    return said(`With no results for either, the model gives ${name} ${percent}%${on}.`);
  if (percent <= TOSS_UP)
    return said(`The model can barely split them, and gives ${name} ${percent}%.`);
  if (why.isAgainstSeeding && !lead.some((piece) => piece.claim === 'seeding'))
    return said(`The model goes against the seeding and gives ${name} ${percent}%${on}.`);
  const [rank, otherRank] = ranksIn(brief.archive, brief.match, favourite.id);
  if (rank && otherRank && rank > otherRank && why.main === 'results' && !why.isAgainstSeeding)
    return said(`The model trusts results over the rankings, and gives ${name} ${percent}%.`);
  if (favours === outsider) {
    return said(
      oneOf(
        `Even so, the model makes ${name} ${rated}, at ${percent}%${on}.`,
        `For all that, ${name} starts as ${rated} (${percent}%)${on}.`,
        `The forecast is still ${percent}% for ${name}${on}.`,
      ),
    );
  }
  const points = grounds ? 0 : ratingLead(brief, favourite);
  const byRating = [
    `The model rates ${name} ${points} points higher, and gives ${favourite.them} ${percent}%.`,
    `${name} starts as ${rated} (${percent}%), with a lead of ${points} points in the ratings.`,
  ];
  const text = oneOf(
    `The model makes ${name} ${rated}, at ${percent}%${on}.`,
    `${name} starts as ${rated} (${percent}%)${on}.`,
    `The forecast is ${percent}% for ${name}${on}.`,
    ...(points >= TELLING_LEAD ? byRating : []),
  );
  return { ...said(text), figures: { percent, ...(byRating.includes(text) && { points }) } };
}
