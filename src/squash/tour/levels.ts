import type { DrawName, Tournament } from '../model.ts';

/** From the top, each with a rough prize fund in thousands of dollars to weigh it by. */
export const FUNDS = {
  'World Championship': 300,
  Diamond: 300,
  Finals: 200,
  Platinum: 165,
  'World Series': 110,
  Gold: 100,
  Silver: 75,
  Bronze: 50,
  Copper: 25,
  Challenger: 10,
  Satellite: 3,
} as const;

export type Level = keyof typeof FUNDS;
export const LEVELS = Object.keys(FUNDS) as Level[];

/** The first that fits decides, so the World Series Finals are Finals. */
const WORDS: [RegExp, Level][] = [
  [/\bfinals\b/i, 'Finals'],
  [/\bworld (champ|open)/i, 'World Championship'],
  [/\bdiamond\b/i, 'Diamond'],
  [/\bplatinum\b/i, 'Platinum'],
  [/\b(world|super) series\b/i, 'World Series'],
  [/\bgold\b/i, 'Gold'],
  [/\bsilver\b/i, 'Silver'],
  [/\bbronze\b/i, 'Bronze'],
  [/\bcopper\b/i, 'Copper'],
  [/\bchallenger\b/i, 'Challenger'],
  [/\bsatellite\b/i, 'Satellite'],
];

/** The least fund of each level that a number can give. */
const FLOORS: [number, Level][] = [
  [150, 'Platinum'],
  [100, 'Gold'],
  [70, 'Silver'],
  [45, 'Bronze'],
  [25, 'Copper'],
  [4, 'Challenger'],
  [0, 'Satellite'],
];

export interface Tier {
  level: Level;
  /** In thousands of dollars. */
  fund: number;
  /** Short enough for a list. */
  label: string;
}

/** A number in a tier's name is its fund, and outranks its word: the tour has reused the words. */
export function readTier(printed: string): Tier | null {
  const fund = Number(/(?:^|[^\d/,-])([1-9]\d{0,2})(?:k|,?000)?(?![\d/,-])/i.exec(printed)?.[1]);
  const byFund = FLOORS.find(([least]) => fund >= least)?.[1];
  if (byFund)
    return { level: byFund, fund, label: printed.replace('Challenger Tour', 'Challenger') };
  const level = WORDS.find(([word]) => word.test(printed))?.[1];
  return level ? { level, fund: FUNDS[level], label: level } : null;
}

type Tiered = Pick<Tournament, 'tier'>;

function tierOf({ tier }: Tiered, _draw?: DrawName): Tier | null {
  return tier ? readTier(tier) : null;
}

export const levelOf = (tournament: Tiered, draw?: DrawName): Level | null =>
  tierOf(tournament, draw)?.level ?? null;

export const fundOf = (tournament: Tiered, draw?: DrawName): number | null =>
  tierOf(tournament, draw)?.fund ?? null;

export const levelLabel = (tournament: Tiered, draw?: DrawName): string | null =>
  tierOf(tournament, draw)?.label ?? null;
