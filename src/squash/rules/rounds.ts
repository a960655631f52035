import { BOX_LEAGUE, FORMATS, type FormatCode } from './formats.ts';
import type { BestOf, DrawName, DrawRules, Tournament } from '../model.ts';
import { remembered } from '../remember.ts';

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

/** The length that a format itself gives a round. A knockout's may be either. */
export function usualBestOf(format: FormatCode, round: string): BestOf | undefined {
  if (format !== BOX_LEAGUE) return undefined;
  return round === 'Final' ? 5 : 3;
}

/** The length of a round's matches, as the owner or else its format states it. */
export function statedBestOf(
  tournament: Tournament,
  draw: DrawName,
  round: string,
): BestOf | undefined {
  const { format, bestOf } = rulesOf(tournament, draw);
  return bestOf[round] ?? usualBestOf(format, round);
}

const NUMBER_WORDS: Record<string, number> = {
  ...{ one: 1, two: 2, three: 3, four: 4, five: 5, eight: 8, sixteen: 16 },
  ...{ first: 1, second: 2, third: 3, fourth: 4, fifth: 5 },
};

/** Matched against the text with its spaces, punctuation and ordinal endings taken out. */
const SPELLINGS: [RegExp, string][] = [
  [/^(f|(the|grand)?finals?)$/, 'Final'],
  [/^(gold(medal)?|title|championship|1(and2|2)?place)(match|playoff|final)$|^goldmedal$/, 'Final'],
  [/^(sf|semis?|semifinals?|12finals?|(last|roundof)4)$/, 'Semi Final'],
  [/^(qf|quarters?|quarterfinals?|14finals?|(last|roundof)8)$/, 'Quarter Final'],
  [
    /^(34?(place|placematch|playoff|placeplayoff)|bronze(medal)?(match|playoff|final)?|3(and4)?place(final|playoff|match))$/,
    'Third Place',
  ],
  [/^(?:(?:r|rd|rnd|round)([1-4])|([1-4])(?:r|rd|rnd|round))$/, 'Round #'],
  [
    /^(qual(?:round|rd|rnd)?finals?(round)?|final(round)?(of)?qual(?:round|rd|rnd)?)$/,
    'Qualifying Final',
  ],
  [
    /^(?:(?:qr?|qual(?:round|rd|rnd)?)([1-4])(?:round|rd)?|(?:round)?([1-4])(?:round)?(?:of)?qual(?:round|rd|rnd)?)$/,
    'Qualifying Round #',
  ],
  [/^(prelim(?:round|rd|rnd)?finals?|finalprelim(?:round|rd|rnd)?)$/, 'Preliminary Final'],
  [
    /^(?:prelim(?:round|rd|rnd)?([1-3])(?:round)?|([1-3])prelim(?:round|rd|rnd)?)$/,
    'Preliminary Round #',
  ],
  [/^(?:(?:pool|group)round([1-7])|([1-7])(?:pool|group)round)$/, 'Pool Round #'],
];

const LONGEST_SPELLING = 60;

const condense = remembered((text: string): string => {
  return text
    .toLowerCase()
    .replace(/[a-z]+/g, (word) =>
      Object.hasOwn(NUMBER_WORDS, word) ? `${NUMBER_WORDS[word]}` : word,
    )
    .replace(/qual(?:if(?:ying|ications?|iers?)?|ies|[sy])/g, 'qual')
    .replace(/prelim(?:inary|inaries|s)/g, 'prelim')
    .replace(/(\d)(st|nd|rd|th)\b/g, '$1')
    .replace(/[^a-z0-9]/g, '');
});

/** 16 for "Last 16", "Round of 16" or "R16". */
export function playersLeftIn(text: string): number | undefined {
  if (text.length > LONGEST_SPELLING) return undefined;
  const count = /^(?:last|roundof|round|ro|rd|r|l)(16|32|64|128)$/.exec(condense(text))?.[1];
  return count ? Number(count) : undefined;
}

/**
 * Our name for a round as people write it, or null. "Last 16" is a different round in each size
 * of draw, so it is read only when the format is given.
 */
export function readRound(text: string, format?: FormatCode): string | null {
  if (text.length > LONGEST_SPELLING) return null;
  if (/^\s*[1-4]\s*$/.test(text)) return `Round ${text.trim()}`;
  const condensed = condense(text);
  for (const [spelling, name] of SPELLINGS) {
    const found = spelling.exec(condensed);
    if (found) return name.replace('#', found[1] ?? found[2] ?? '');
  }
  const playersLeft = playersLeftIn(text);
  if (!playersLeft || !format || format === BOX_LEAGUE) return null;
  return FORMATS[format].rounds[Math.log2(playersLeft) - 1] ?? null;
}
