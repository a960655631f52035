import type { Match } from '../model.ts';
import { currentRun, formMatches } from '../players/runs.ts';
import { spanOf } from '../players/span.ts';
import { fundAt, isClassBelow } from '../players/standard.ts';
import { numberInWords } from '../text/wording.ts';
import type { Finding } from './fact.ts';
import { placeInWords } from './occasion.ts';
import { lopsidedness, ofTheLast, type Subject } from './subject.ts';

const WINNING_RUN = 5;
const LOSING_RUN = 4;
const SMALLER_EVENTS = 0.7;
const FRESH_MILLISECONDS = 90 * 24 * 60 * 60 * 1000;

/** A run that hardly reaches back beyond this event is told by the route. */
function retellsRoute({ route }: Subject, matches: Match[]): boolean {
  return matches.filter((each) => !route.matches.includes(each)).length < 2;
}

/** To follow "matches". Those that go back into an earlier year say so, as many may lie between. */
function spanned({ match }: Subject, matches: Match[]): string {
  const isOfThisYear = matches[0]?.when.day.slice(0, 4) === match.when.day.slice(0, 4);
  return isOfThisYear ? '' : ` ${spanOf(matches)}`;
}

/** Wins that came mostly a class below this event say so, and count for less. */
function discounted({ archive, match, won }: Subject, finding: Finding): Finding {
  const fund = fundAt(archive, match);
  const smaller = finding.matches.filter(
    (each) => won(each) && isClassBelow(fundAt(archive, each), fund),
  );
  if (2 * smaller.length <= finding.matches.length) return finding;
  const text = finding.text.replace(/\.$/, ', mostly at smaller events.');
  return { ...finding, text, weight: SMALLER_EVENTS * finding.weight };
}

export function recentForm(subject: Subject): Finding | null {
  const { name, pastYear, won } = subject;
  const matches = formMatches(subject);
  if (matches.length < 2 || pastYear.length === 0) return null;
  if (retellsRoute(subject, matches)) return null;
  const wins = matches.filter(won).length;
  if (matches.length < 5 && wins % matches.length !== 0) return null;
  const isMiddling = Math.abs(2 * wins - matches.length) <= 1;
  if (isMiddling) return null;
  return discounted(subject, {
    text: `${name} has ${ofTheLast(subject, wins, matches.length)} matches${spanned(subject, matches)}.`,
    matches,
    figures: { wins, played: matches.length },
    weight: 22 + 30 * lopsidedness(wins, matches.length),
  });
}

export function streak(subject: Subject): Finding | null {
  const { name, their, pastYear, won, either } = subject;
  const matches = currentRun(subject);
  const isWinning = matches.some(won);
  if (pastYear.length === 0 || matches.length < (isWinning ? WINNING_RUN : LOSING_RUN)) return null;
  if (retellsRoute(subject, matches)) return null;
  const count = numberInWords(matches.length);
  const span = spanned(subject, matches);
  const plain = `${name} has ${isWinning ? 'won' : 'lost'} ${their} last ${count} matches${span}.`;
  const run = isWinning
    ? `${name} is on a run of ${count} wins.`
    : `${name} is looking to end a run of ${count} defeats.`;
  return discounted(subject, {
    text: span ? plain : either(run, plain),
    matches,
    figures: { [isWinning ? 'wins' : 'losses']: matches.length },
    weight: Math.min((isWinning ? 42 : 34) + 3 * matches.length, 92),
  });
}

/** A run that the player's latest match brought to an end. */
export function streakEnded(subject: Subject): Finding | null {
  const { archive, match, name, career, played, won, opponentIn } = subject;
  const last = played.at(-1);
  if (!last || Date.parse(match.when.day) - Date.parse(last.when.day) > FRESH_MILLISECONDS)
    return null;
  // After a win elsewhere, the archive must be missing the match that followed it.
  if (won(last) && last.tournamentId !== match.tournamentId) return null;
  const before = { ...subject, career: career.slice(0, career.indexOf(last)), match: last };
  const run = currentRun(before).filter((each) => won(each) !== won(last));
  if (run.length < (won(last) ? LOSING_RUN : WINNING_RUN + 1)) return null;
  const count = numberInWords(run.length);
  const place = placeInWords(archive, last, match);
  const span = spanned(subject, run);
  const row = `${count} in a row${span && `, of matches${span},`}`;
  return {
    text: won(last)
      ? `${name} had lost ${row} before winning ${place}.`
      : `${name} had won ${row} until losing to ${opponentIn(last)} ${place}.`,
    matches: [...run, last],
    figures: { run: run.length },
    weight: Math.min(38 + 3 * run.length, 85),
  };
}
