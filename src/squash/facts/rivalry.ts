import { headToHead } from '../players/head-to-head.ts';
import { inMeetings, spanOf } from '../players/span.ts';
import type { ContestedMatch } from '../model.ts';
import { counted, numberInWords } from '../text/wording.ts';
import type { Finding } from './fact.ts';
import { marginInWords, placeInWords } from './occasion.ts';
import { closingRun, lopsidedness, type Subject } from './subject.ts';

export const NOTABLE_RUN = 3;

function describeWin({ archive, match }: Subject, meeting: ContestedMatch): string {
  return `${marginInWords(archive, meeting)} ${placeInWords(archive, meeting, match)}`;
}

export function overallTally(one: Subject, two: Subject): Finding {
  const { meetings, earlier, ...figures } = headToHead(one.archive, one.id, two.id, one.match);
  const winsOne = figures.winsOne + (earlier?.winsOne ?? 0);
  const winsTwo = figures.winsTwo + (earlier?.winsTwo ?? 0);
  const total = winsOne + winsTwo;
  const run = closingRun(one, meetings);
  const found = (weight: number, text: string): Finding => ({
    text,
    weight,
    matches: meetings,
    figures: { winsOne: figures.winsOne, winsTwo: figures.winsTwo, run: run.length },
  });
  if (total === 0) {
    return earlier
      ? found(40, 'This is their first meeting.')
      : found(0, 'No earlier meeting between them is known.');
  }

  const [leader, trailer] = winsOne > winsTwo ? [one, two] : [two, one];
  const [latest] = run;
  if (latest && total === 1) {
    // Only a typed record says that there was no other.
    const won = earlier
      ? 'won their only meeting'
      : `beat ${trailer.name} in the one meeting ${spanOf([])}`;
    return found(55, `${leader.name} ${won},${describeWin(one, latest)}.`);
  }

  const tally = `${Math.max(winsOne, winsTwo)}-${Math.min(winsOne, winsTwo)}`;
  const span = inMeetings({ meetings, earlier });
  const standing =
    winsOne === winsTwo
      ? `Their head-to-head is level at ${tally}${span}`
      : `${leader.name} leads ${tally}${span || ' in their meetings'}`;
  const uncited = total - meetings.length;
  const basis =
    uncited > 0
      ? `, counting ${counted(uncited, 'earlier match', 'earlier matches')} not listed here`
      : '';
  const weight = 50 + Math.min(total, 10) + 25 * lopsidedness(winsOne, total);
  if (!latest || run.length < NOTABLE_RUN || run.length === meetings.length) {
    const lead = `${leader.name} leads ${tally} against ${trailer.name}${span}`;
    return found(weight, `${winsOne === winsTwo || uncited > 0 ? standing : lead}${basis}.`);
  }
  const inForm = one.won(latest) ? one : two;
  const who =
    inForm === leader && winsOne !== winsTwo ? `and ${leader.they}` : `but ${inForm.name}`;
  return found(
    weight + 10,
    `${standing}${basis}, ${who} has won the last ${numberInWords(run.length)}.`,
  );
}

export function lastMeeting(one: Subject, two: Subject): Finding | null {
  const { meetings, earlier } = headToHead(one.archive, one.id, two.id, one.match);
  const last = meetings.at(-1);
  // An only meeting is told in full by the overall record.
  if (!last || meetings.length + (earlier ? earlier.winsOne + earlier.winsTwo : 0) < 2) return null;
  const winner = one.won(last) ? one : two;
  const before = closingRun(winner, meetings.slice(0, -1)).filter((each) => !winner.won(each));
  const ended = before.length >= NOTABLE_RUN ? before : [];
  const ending =
    ended.length > 0 ? `, after losing the previous ${numberInWords(ended.length)}` : '';
  const opening = one.either(
    `${winner.name} won their last meeting`,
    `When they last met, ${winner.name} won`,
  );
  return {
    text: `${opening}${describeWin(one, last)}${ending}.`,
    matches: [...ended, last],
    figures: { ended: ended.length },
    weight: (ended.length > 0 ? 72 : 45) + (one.pastYear.includes(last) ? 4 : -10),
  };
}
