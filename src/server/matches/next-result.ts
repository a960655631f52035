import { badField } from '../../api/errors.ts';
import type { ResultInput, ResultRecord } from '../../api/records/match.ts';
import type { TournamentRecord } from '../../api/records/tournament.ts';
import { readScore, scoreProblem, writeScore } from '../../squash/rules/score.ts';
import { checkPlaysIn } from '../db/saved.ts';
import type { MatchKey } from './table.ts';

export interface ResultRules {
  match: MatchKey;
  tournament: TournamentRecord;
  keepImpossibleScore: boolean;
}

export interface CheckedResult {
  result: ResultRecord | null;
  /** Why a score that was kept all the same is impossible. */
  scoreProblem: string | null;
}

function problemWith(
  { score, status }: ResultRecord,
  { match, tournament }: ResultRules,
): string | null {
  if (!score) return null;
  const games = readScore(score);
  if (!games) return `Expected a score such as "11-8, 9-11, 11-4, 11-6", received "${score}".`;
  const bestOf = tournament.draws[match.draw]?.best_of[match.rndName];
  return scoreProblem(games, { status, suddenDeath: tournament.sudden_death, bestOf });
}

function toRecord({ winner, score, minutes, status }: ResultInput): ResultRecord {
  const games = score ? readScore(score) : null;
  return {
    winner,
    score: games ? writeScore(games) : (score ?? ''),
    minutes: minutes ?? null,
    status: status ?? 'played',
  };
}

/** A result is replaced whole. A score that is already stored is never held against an edit. */
export function nextResult(
  input: ResultInput | null | undefined,
  stored: ResultRecord | null,
  rules: ResultRules,
): CheckedResult {
  const result = input === undefined ? stored : input && toRecord(input);
  if (!result) return { result, scoreProblem: null };
  checkPlaysIn(rules.match, 'result.winner', result.winner);

  const problem = problemWith(result, rules);
  const isStored = result.score === stored?.score && result.status === stored.status;
  if (problem && !isStored && !rules.keepImpossibleScore) throw badField('result.score', problem);
  return { result, scoreProblem: problem };
}
