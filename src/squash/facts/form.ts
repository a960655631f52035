import type { Match } from '../model.ts';
import { currentRun, formMatches } from '../players/runs.ts';
import { numberInWords } from '../text/wording.ts';
import type { Finding } from './fact.ts';
import { placeInWords } from './occasion.ts';
import { lopsidedness, ofTheLast, type Subject } from './subject.ts';

const WINNING_RUN = 5;
const LOSING_RUN = 4;
const FRESH_MILLISECONDS = 90 * 24 * 60 * 60 * 1000;

/** A run that hardly reaches back beyond this event is told by the route. */
function retellsRoute({ route }: Subject, matches: Match[]): boolean {
  return matches.filter((each) => !route.matches.includes(each)).length < 2;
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
  return {
    text: `${name} has ${ofTheLast(subject, wins, matches.length)} matches.`,
    matches,
    figures: { wins, played: matches.length },
    weight: 22 + 30 * lopsidedness(wins, matches.length),
  };
}

export function streak(subject: Subject): Finding | null {
  const { name, their, pastYear, won, either } = subject;
  const matches = currentRun(subject);
  const isWinning = matches.some(won);
  if (pastYear.length === 0 || matches.length < (isWinning ? WINNING_RUN : LOSING_RUN)) return null;
  if (retellsRoute(subject, matches)) return null;
  const count = numberInWords(matches.length);
  return {
    text: isWinning
      ? either(
          `${name} is on a run of ${count} wins.`,
          `${name} has won ${their} last ${count} matches.`,
        )
      : either(
          `${name} is looking to end a run of ${count} defeats.`,
          `${name} has lost ${their} last ${count} matches.`,
        ),
    matches,
    figures: { [isWinning ? 'wins' : 'losses']: matches.length },
    weight: Math.min((isWinning ? 42 : 34) + 3 * matches.length, 92),
  };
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
  return {
    text: won(last)
      ? `${name} had lost ${count} in a row before winning ${place}.`
      : `${name} had won ${count} in a row until losing to ${opponentIn(last)} ${place}.`,
    matches: [...run, last],
    figures: { run: run.length },
    weight: Math.min(38 + 3 * run.length, 85),
  };
}
