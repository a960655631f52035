import type { ContestedMatch, Game } from '../model.ts';
import { spanOf } from '../players/span.ts';
import { wasWonFromDown, wentToFive } from '../rules/score.ts';
import { numberInWords, times } from '../text/wording.ts';
import type { Finding } from './fact.ts';
import { placeInWords } from './occasion.ts';
import { gamesOf, lopsidedness, ofTheLast, type Subject } from './subject.ts';

const RECENT_MATCHES = 40;
const DECIDERS = 10;
const TIE_BREAK_POINTS = 10;

const isLost = ([own, other]: Game): boolean => own < other;
const isTieBreak = (game: Game): boolean => Math.min(...game) >= TIE_BREAK_POINTS;

export function fiveGamers(subject: Subject): Finding | null {
  const { name, played, pastYear, won, either } = subject;
  const matches = played
    .slice(-RECENT_MATCHES)
    .filter(({ outcome }) => wentToFive(outcome))
    .slice(-DECIDERS);
  const wins = matches.filter(won).length;
  const lean = lopsidedness(wins, matches.length);
  if (matches.length < 3 || lean < 0.3 || !matches.some((each) => pastYear.includes(each)))
    return null;
  const tally = `${name} has ${ofTheLast(subject, wins, matches.length)}`;
  const span = spanOf(played);
  return {
    text: either(
      `Of the matches ${span}, ${tally} that went to five games.`,
      `Of the matches ${span}, ${tally} that needed a fifth game.`,
    ),
    matches,
    figures: { wins, played: matches.length },
    weight: 25 + 45 * lean,
  };
}

export function tieBreaks(subject: Subject): Finding | null {
  const { name, pastYear, their, either } = subject;
  const matches = pastYear.filter(
    ({ outcome }) => outcome.status === 'played' && outcome.games.some(isTieBreak),
  );
  const games = matches.flatMap((each) => gamesOf(subject, each)).filter(isTieBreak);
  const losses = games.filter(isLost).length;
  const wins = games.length - losses;
  const lean = lopsidedness(wins, games.length);
  if (games.length < 4 || lean < 0.3) return null;
  const most = Math.max(wins, losses);
  const verb = wins > losses ? 'won' : 'lost';
  const count = numberInWords(games.length);
  const share =
    most === games.length
      ? `all ${count} of ${their}`
      : `${numberInWords(most)} of ${their} ${count}`;
  return {
    text: either(
      `${name} has ${verb} ${share} tie-breaks in the past year.`,
      `In the past year ${name} has ${verb} ${share} games that reached 10-all.`,
    ),
    matches,
    figures: { wins, played: games.length },
    weight: 22 + 45 * lean,
  };
}

export function comebacks(subject: Subject): Finding | null {
  const { archive, match, name, pastYear, won, opponentIn, either } = subject;
  const fromDown = (down: number): ContestedMatch[] =>
    pastYear.filter((each) => won(each) && wasWonFromDown(each.outcome, down));
  const great = fromDown(2);
  const latest = great.at(-1);
  if (latest) {
    const isHere = latest.tournamentId === match.tournamentId;
    const victim = opponentIn(latest);
    return {
      text:
        great.length === 1
          ? `${name} came from two games down to beat ${victim} ${placeInWords(archive, latest, match)}.`
          : `${name} has won from two games down ${times(great.length)} in the past year, most recently against ${victim}.`,
      matches: great,
      figures: { wins: great.length, down: 2 },
      weight: 30 + 10 * Math.min(great.length, 4) + (isHere ? 22 : 0),
    };
  }
  const matches = fromDown(1);
  if (matches.length < 3) return null;
  const often = times(matches.length);
  return {
    text: either(
      `${name} has won ${often} in the past year after losing the first game.`,
      `${name} has come from a game down to win ${often} in the past year.`,
    ),
    matches,
    figures: { wins: matches.length, down: 1 },
    weight: 22 + 2 * Math.min(matches.length, 8),
  };
}
