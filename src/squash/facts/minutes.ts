import { byRound, isContested } from '../match.ts';
import { counted, numberInWords } from '../text/wording.ts';
import type { Finding } from './fact.ts';
import type { Subject } from './subject.ts';

const TELLING_MINUTES = 30;
const LONG_MATCH = 60;
const SHORT_MATCH = 28;

export function minutesHere(subject: Subject, rival: Subject): Finding | null {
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
