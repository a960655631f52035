import type { ImportProblem } from '../../../api/records/import.ts';
import { nameKey } from '../../../squash/players/names.ts';
import { THIRD_PLACE } from '../../../squash/rules/rounds.ts';
import { readScore, scoreProblem } from '../../../squash/rules/score.ts';
import type { IncomingEntrant, IncomingMatch } from '../rows/incoming.ts';
import {
  isFilled,
  pairAt,
  type Bracket,
  type FilledSlot,
  type Round,
  type Slot,
} from './bracket.ts';
import { readResult } from './result.ts';

/** A match as one bracket shows it. */
export interface Meeting extends Pick<IncomingMatch, 'line' | 'entrants' | 'result' | 'group'> {
  round: string;
  doubt?: string;
}

export function entrantOf({ player: { name, country }, seed }: FilledSlot): IncomingEntrant {
  return { name, seed, country };
}

function meetingOf([one, two]: Round, round: string, next?: Slot): Meeting[] {
  if (!isFilled(one) || !isFilled(two)) return [];
  const outcome = readResult([one, two], isFilled(next) ? next : undefined);
  return [{ line: one.line, round, entrants: [entrantOf(one), entrantOf(two)], ...outcome }];
}

export function matchesIn(bracket: Bracket, roundAt: (depth: number) => string): Meeting[] {
  const { rounds, thirdPlace } = bracket;
  const inRounds = rounds.flatMap((round, depth) =>
    Array.from({ length: round.length / 2 }, (_, index) =>
      meetingOf(pairAt(round, index), roundAt(depth), rounds[depth + 1]?.[index]),
    ).flat(),
  );
  return [...inRounds, ...meetingOf(thirdPlace, THIRD_PLACE)];
}

const winnerOf = ({ entrants, result }: Meeting): string =>
  nameKey(entrants[result?.winner === 0 ? 0 : 1].name);

function mergedCopies(first: Meeting, second: Meeting): Meeting {
  // A group's two cells are one statement, so a doubt in either stands.
  if (first.group && (first.doubt ?? second.doubt)) return first.doubt ? first : second;
  if (!first.result || !second.result) return second.result ? second : first;
  const [score, other] = [first.result.score, second.result.score];
  if (winnerOf(first) !== winnerOf(second)) {
    const doubt = `Line ${second.line} gives this match another winner, so its result was left out.`;
    return { ...first, result: undefined, doubt };
  }
  if (!score || !other || score === other) return score ? first : second;
  return { ...first, doubt: `Line ${second.line} gives the score as ${other}. ${score} was kept.` };
}

/** Each match once, though a section and the finals may both show it. */
export function merged(meetings: Meeting[]): Meeting[] {
  const keyOf = ({ round, entrants }: Meeting): string =>
    [round, ...entrants.map(({ name }) => nameKey(name)).sort()].join('\n');
  return [...Map.groupBy(meetings, keyOf).values()].map((copies) => copies.reduce(mergedCopies));
}

/** Under other rules of scoring every score is impossible, which is one piece of news. */
export function reportScoresOnce(matches: IncomingMatch[]): ImportProblem[] {
  const impossible = matches.filter(({ result }) =>
    scoreProblem(readScore(result?.score ?? '') ?? [], {
      status: result?.status ?? 'played',
      suddenDeath: true,
    }),
  );
  const [first, second] = impossible.toSorted((a, b) => a.line - b.line);
  if (!first || !second) return [];
  for (const match of impossible) match.isScoreReported = true;
  const message = `${impossible.length} scores, such as ${first.result?.score} here, can't be those of squash games to 11. The results were kept.`;
  return [{ line: first.line, message }];
}
