import { BOX_LEAGUE, FORMATS, type FormatCode } from './formats.ts';
import type { BestOf, DrawName, DrawRules, Tournament } from './model.ts';

const numbered = (stem: string, count: number): string[] =>
  Array.from({ length: count }, (_, index) => `${stem} ${index + 1}`);

/** Played before the main draw, whatever its format. */
export const OPENING_ROUNDS = [
  ...numbered('Preliminary Round', 3),
  'Preliminary Final',
  ...numbered('Qualifying Round', 4),
  'Qualifying Final',
  ...numbered('Pool Round', 7),
];

export const THIRD_PLACE = 'Third Place';

/** Every round there is, in order of play. */
const ALL_ROUNDS: readonly string[] = [
  ...OPENING_ROUNDS,
  ...numbered('Round', 4),
  'Quarter Final',
  'Semi Final',
  THIRD_PLACE,
  'Final',
];

const ORDER = new Map(ALL_ROUNDS.map((round, index) => [round, index]));

/** Larger for a later round. */
export function roundOrder(round: string): number {
  return ORDER.get(round) ?? -1;
}

/** The format's own rounds, in order of play. */
export function roundsFor(format: FormatCode): string[] {
  return FORMATS[format].rounds.toReversed();
}

/** Real events add qualifying rounds, pools and a third-place match to any format. */
export function roundFits(round: string, format: FormatCode): boolean {
  return (
    FORMATS[format].rounds.includes(round) ||
    OPENING_ROUNDS.includes(round) ||
    round === THIRD_PLACE
  );
}

/** A round after which the loser plays on. */
export function isGroupRound(round: string, format: FormatCode): boolean {
  return round.startsWith('Pool') || (format === BOX_LEAGUE && round.startsWith('Round'));
}

export function rulesOf(tournament: Tournament, draw: DrawName): DrawRules {
  return tournament.draws[draw] ?? { format: tournament.format, groups: [], bestOf: {} };
}

/** The stated length of a round's matches, if there is one. */
export function statedBestOf(
  tournament: Tournament,
  draw: DrawName,
  round: string,
): BestOf | undefined {
  return rulesOf(tournament, draw).bestOf[round];
}

export { readRound } from './read-round.ts';
