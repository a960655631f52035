import { playersOf } from '../../../draws/survey.ts';
import type { Plan } from '../plan.ts';
import type { Asking } from '../questions.ts';
import type { Check } from './check.ts';
import { checkedDraws } from './checked-draws.ts';
import { loserPlaysOn } from './loser-plays-on.ts';
import { loveMatch } from './love-match.ts';
import { oddNames } from './odd-names.ts';
import { overfullRound } from './overfull-round.ts';
import { pairInTwoRounds } from './pair-in-two-rounds.ts';
import { askUnlessSlips } from './slips.ts';
import { tooFewGames } from './too-few-games.ts';
import { tooManyGames } from './too-many-games.ts';
import { twiceInARound } from './twice-in-a-round.ts';
import { winnerLostOnGames } from './winner-lost-on-games.ts';

/** What the sport does not allow. */
const ASKED: Check[] = [
  twiceInARound,
  pairInTwoRounds,
  loserPlaysOn,
  overfullRound,
  winnerLostOnGames,
  tooFewGames,
  tooManyGames,
];

/** What can happen, but seldom does. */
const REPORTED: Check[] = [loveMatch];

/** Checks what a plan adds or changes against the sport, together with what is stored. */
export function checkPlan(plan: Plan): void {
  const draws = checkedDraws(plan);
  const foundBy = ({ kind, find }: Check): Asking[] =>
    draws.flatMap(find).flatMap(({ match: { origin, record }, message }) => {
      const about = playersOf(record).toSorted().join();
      return origin ? { ...origin, kind, about, question: message } : [];
    });

  askUnlessSlips(plan, [...oddNames(plan), ...ASKED.flatMap(foundBy)], plan.rows.length);
  for (const { line, question } of REPORTED.flatMap(foundBy)) {
    plan.notes.push({ line, message: question });
  }
}
