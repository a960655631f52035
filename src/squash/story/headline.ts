import { tournamentOf } from '../archive.ts';
import { isGroupMatch } from '../facts/occasion.ts';
import { dayNumber } from '../forecast/rating.ts';
import type { Match } from '../model.ts';
import { THIRD_PLACE } from '../rules/rounds.ts';
import { occasion } from './angles/occasion.ts';
import { hashOf, type Angle, type Brief } from './brief.ts';

/** A story has no clock, and may be read this long before its match, while an event is fresh. */
const READ_AHEAD_DAYS = 30;
/** So many matches are read side by side, and among them a wording may stand twice. */
const ROUND = { matches: 16, repeats: 2 };

/** Whether telling how an earlier match ended could spoil it. The pairing itself tells who is through. */
function mayBeFresh({ archive, match }: Brief, earlier: Match): boolean {
  if (earlier.tournamentId === match.tournamentId)
    return isGroupMatch(archive, earlier) || match.round === THIRD_PLACE;
  const { endDate } = tournamentOf(archive, earlier);
  return dayNumber(match.when.day) - dayNumber(endDate) <= READ_AHEAD_DAYS;
}

/**
 * A round's matches take an angle's wordings in turn, so that none need know another's story. They
 * go in the order of entry, which neither a result nor a new pairing changes.
 */
function inTurn({ archive, match, tournament }: Brief, wordings: string[]): string | null {
  const { id, tournamentId, draw, round } = match;
  const earlier = archive
    .matchesIn(tournamentId, draw)
    .filter((each) => each.round === round && each.id < id);
  const place = earlier.length % ROUND.matches;
  if (place >= ROUND.repeats * wordings.length) return null;
  const start = hashOf(`${tournament.name} ${draw} ${round}`);
  return wordings[(start + place) % wordings.length] ?? null;
}

/** Null where there is nothing to say but who plays whom. */
export function headlineOf(brief: Brief, angle: Angle): string | null {
  const spoils = angle.headlineTells?.some((earlier) => mayBeFresh(brief, earlier));
  const { headline } = spoils ? occasion(brief) : angle;
  return Array.isArray(headline) ? inTurn(brief, headline) : headline;
}
