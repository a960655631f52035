const LAST_THREE = ['Final', 'Semi Final', 'Quarter Final'];
const SIX_ROUNDS = [...LAST_THREE, 'Round 3', 'Round 2', 'Round 1'];
const FIVE_ROUNDS = [...LAST_THREE, 'Round 2', 'Round 1'];
const FOUR_ROUNDS = [...LAST_THREE, 'Round 1'];

export const FORMAT_CODES = ['128', '64', '48', '32', '24', '16', '12', '8', '508'] as const;
export type FormatCode = (typeof FORMAT_CODES)[number];

export interface Format {
  players: number;
  /** From the final backwards. */
  rounds: readonly string[];
}

export const FORMATS: Record<FormatCode, Format> = {
  '128': { players: 128, rounds: [...LAST_THREE, 'Round 4', 'Round 3', 'Round 2', 'Round 1'] },
  '64': { players: 64, rounds: SIX_ROUNDS },
  '48': { players: 48, rounds: SIX_ROUNDS },
  '32': { players: 32, rounds: FIVE_ROUNDS },
  '24': { players: 24, rounds: FIVE_ROUNDS },
  '16': { players: 16, rounds: FOUR_ROUNDS },
  '12': { players: 12, rounds: FOUR_ROUNDS },
  '8': { players: 8, rounds: LAST_THREE },
  '508': { players: 8, rounds: ['Final', 'Semi Final', 'Round 3', 'Round 2', 'Round 1'] },
};

export const DEFAULT_FORMAT = '64' satisfies FormatCode;

/** Two groups of four, then semi-finals. */
export const BOX_LEAGUE = '508' satisfies FormatCode;

export function isFormatCode(text: string): text is FormatCode {
  return Object.hasOwn(FORMATS, text);
}

/** The format with this code, or the default for a missing or unknown one. */
export function formatOf(code: string | null | undefined): Format {
  return FORMATS[code && isFormatCode(code) ? code : DEFAULT_FORMAT];
}

/** The lines of a format's draw sheet, byes included. Groups have none. */
export function placeCount(format: FormatCode): number {
  return format === BOX_LEAGUE ? 0 : 2 ** FORMATS[format].rounds.length;
}
