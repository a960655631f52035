import { byRound, isContested } from '../match.ts';
import { roundOrder } from '../rules/rounds.ts';
import { counted, numberInWords } from '../text/wording.ts';
import type { Fact, Finding } from './fact.ts';
import { isGroupMatch, placeInWords } from './occasion.ts';
import type { Subject } from './subject.ts';

const TELLING_MINUTES = 30;
const LONG_MATCH = 60;
const SHORT_MATCH = 28;

/** Whether it tells of much longer on court than the rival has had. */
export const isHardRoad = ({ key, figures: { minutes = 0, more = 0 } }: Fact): boolean =>
  key.startsWith('minutes:') && minutes >= LONG_MATCH && more >= TELLING_MINUTES;

/** A long match in the round before, beside the rival's short one. The rest need not be timed. */
function lastRound({ archive, match, name, route }: Subject, rival: Subject): Finding | null {
  const [long, short] = [route.matches.at(-1), rival.route.matches.at(-1)];
  if (!long || long.round !== short?.round || !isContested(long) || !isContested(short))
    return null;
  if (route.missingRounds.some((round) => roundOrder(round) > roundOrder(long.round))) return null;
  const [minutes, theirs] = [long.outcome.minutes, short.outcome.minutes];
  if (!minutes || !theirs || minutes < LONG_MATCH || minutes - theirs < TELLING_MINUTES)
    return null;
  const place = placeInWords(archive, long, match).replace(/ here$/, '');
  const when = isGroupMatch(archive, long) ? 'last time out' : place;
  return {
    text: `${name} was on court for ${minutes} minutes ${when}, and ${rival.name} for only ${theirs}.`,
    matches: [long, short].sort(byRound),
    figures: { minutes, theirs, more: minutes - theirs },
    weight: Math.min(60 + (minutes - theirs) / 2, 94),
  };
}

export function minutesHere(subject: Subject, rival: Subject): Finding | null {
  return lastRound(rival, subject)
    ? null
    : (lastRound(subject, rival) ?? allRounds(subject, rival));
}

function allRounds(subject: Subject, rival: Subject): Finding | null {
  const { name, route } = subject;
  const { minutes } = route;
  if (minutes === null) return null;
  const matches = route.matches.filter(isContested);
  const spent = `${name} has spent ${counted(minutes, 'minute')} on court`;
  const more = minutes - (rival.route.minutes ?? minutes);
  // The gap is told once, of the player with the heavier legs.
  if (more <= -TELLING_MINUTES) return null;
  if (more >= TELLING_MINUTES) {
    const theirs = rival.route.matches.filter(isContested);
    return {
      text: `${spent} at this event, ${more} more than ${rival.name}.`,
      matches: [...new Set([...matches, ...theirs])].sort(byRound),
      figures: { minutes, more },
      weight: Math.min(40 + more / 3, 70),
    };
  }
  const average = minutes / matches.length;
  if (matches.length === 1 && average > SHORT_MATCH && average < LONG_MATCH) return null;
  const over = matches.length === 1 ? 'so far' : `in ${numberInWords(matches.length)} matches here`;
  const brisk = `${name} has needed only ${counted(minutes, 'minute')} on court ${over}.`;
  const isBrisk = average <= SHORT_MATCH && matches.every(subject.won);
  return {
    text: isBrisk ? brisk : `${spent} ${over}.`,
    matches,
    figures: { minutes },
    weight: average >= LONG_MATCH ? 42 : isBrisk && matches.length > 1 ? 34 : 15,
  };
}
