import { DRAW_NAMES, type DrawName, type Tournament } from '../model.ts';
import type { FormatCode } from '../rules/formats.ts';
import { remembered } from '../remember.ts';
import { CATEGORIES } from './series/words.ts';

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

/** The draw that each level has today. The smallest events have no usual one. */
export const USUAL_FORMATS: Partial<Record<Level, FormatCode>> = {
  'World Championship': '64',
  Diamond: '48',
  Finals: '508',
  Platinum: '32',
  'World Series': '32',
  Gold: '24',
  Silver: '24',
  Bronze: '24',
  Copper: '24',
};

/** The first that fits decides, so the World Series Finals are Finals. */
const WORDS: [RegExp, Level][] = [
  [/\bchallenger/i, 'Challenger'],
  [/\bsatellite/i, 'Satellite'],
  [/\bfinals\b|\b(tour|series) final\b/i, 'Finals'],
  [/\bworld (squash )?(champ|open)|\bworlds\b/i, 'World Championship'],
  [/\bdiamond/i, 'Diamond'],
  [/\bplatinum/i, 'Platinum'],
  [/\b(world|super) ?series\b/i, 'World Series'],
  [/\bgold(\b|\d)/i, 'Gold'],
  [/\bsilver(\b|\d)/i, 'Silver'],
  [/\bbronze/i, 'Bronze'],
  [/\bcopper/i, 'Copper'],
];

/** These borrow a level's word, and are not of that level. */
const OFF_THE_TOUR = /\b(qualif|junior|masters|doubles|team|u-?\d\d\b)/i;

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

/** The tour has used the metals for funds of all sizes, but these words have kept their meaning. */
const LASTING: Level[] = ['World Championship', 'Diamond', 'Finals', 'Challenger', 'Satellite'];

/** "$50k", "$12,500", "50 000" or "$1m". */
const MONEY = /[$£€] ?(\d+(?:\.\d+)?) ?([km]\b)?|\b(\d+(?:\.\d+)?) ?(k)\b|\b(\d{3,}00)\b/i;
/** "Challenger 10" or "W50", but not a year, a season or "Tier 1". */
const NUMBERED =
  /\b(?:challenger|satellite|tour|international|series|platinum|gold|silver|bronze|copper|psa|wsa|wispa|[mw])[ -]?([1-9]\d{0,2})(?![\d/–-])/i;

function fundIn(printed: string): number | null {
  const text = printed.replace(/(\d)[,. ](?=\d{3}\b)/g, '$1');
  const [, priced, unit = '', inThousands, , whole] = MONEY.exec(text) ?? [];
  const sum = Number(priced ?? inThousands ?? whole);
  if (!sum) return Number(NUMBERED.exec(text)?.[1]) || null;
  if (unit.toLowerCase() === 'm') return sum * 1000;
  return sum >= 1000 && !unit ? sum / 1000 : sum;
}

export interface Tier {
  level: Level;
  /** In thousands of dollars. */
  fund: number;
  /** Short enough for a list. */
  label: string;
}

const LONGEST_LABEL = 22;

const plainTier = (level: Level): Tier => ({ level, fund: FUNDS[level], label: level });

function parseTier(printed: string): Tier | null {
  if (OFF_THE_TOUR.test(printed)) return null;
  const named = WORDS.find(([word]) => word.test(printed))?.[1];
  const fund = fundIn(printed);
  const byFund = fund && FLOORS.find(([least]) => fund >= least)?.[1];
  if (!byFund) return named ? plainTier(named) : null;
  if (named === 'Challenger') return { level: named, fund, label: `${named} ${fund}` };
  if (named && LASTING.includes(named)) return { level: named, fund, label: named };
  return { level: byFund, fund, label: printed.length <= LONGEST_LABEL ? printed : byFund };
}

/** Forecasts ask for every match, and an archive has few spellings. */
const known = new Map<string, Tier | null>();

/** A number in a tier's name is its fund, and outranks its word. */
export function readTier(printed: string): Tier | null {
  if (!known.has(printed)) known.set(printed, parseTier(printed));
  return known.get(printed) ?? null;
}

export type Tiered = Pick<Tournament, 'tier' | 'level' | 'drawTiers'> & { name?: string };

const WORLDS = /\bworld (squash )?(championships?|open)\b/i;
const AGE_GROUP = /\b(over|o)[ -]?\d\d\b/i;

/** The level that a name alone tells, which only the senior World Championship's does. */
const levelInName = remembered((name: string): Level | '' => {
  const isOther =
    OFF_THE_TOUR.test(name) ||
    AGE_GROUP.test(name) ||
    name.split(/\W+/).some((word) => CATEGORIES.has(word.toLowerCase()));
  return WORLDS.test(name) && !isOther ? 'World Championship' : '';
});

/** The tour has printed its World Championship as one more Platinum event, and paid it as one. */
function withName(name: string, printed: string): Tier | null {
  const [read, level] = [readTier(printed), levelInName(name)];
  if (!level || OFF_THE_TOUR.test(printed)) return read;
  if (!read) return plainTier(level);
  return read.fund >= FUNDS.Gold ? { level, fund: read.fund, label: level } : read;
}

function tierOf({ name = '', tier, level, drawTiers }: Tiered, draw: DrawName): Tier | null {
  const chosen = LEVELS.find((each) => each === level);
  const own = drawTiers?.[draw] ?? '';
  if (readTier(own)) return withName(chosen ? '' : name, own);
  const read = withName(name, tier ?? '');
  return chosen && chosen !== read?.level ? plainTier(chosen) : read;
}

/** A draw's own tier comes first, then the owner's level. With no draw, both, the higher first. */
function tiersOf(tournament: Tiered, draw?: DrawName): Tier[] {
  return (draw ? [draw] : DRAW_NAMES)
    .flatMap((each) => tierOf(tournament, each) ?? [])
    .sort((a, b) => b.fund - a.fund);
}

export const levelOf = (tournament: Tiered, draw?: DrawName): Level | null =>
  tiersOf(tournament, draw)[0]?.level ?? null;

export const fundOf = (tournament: Tiered, draw?: DrawName): number | null =>
  tiersOf(tournament, draw)[0]?.fund ?? null;

/** For putting events in order. One of unknown level goes between the Challengers and the rest. */
export const weightOf = (tournament: Tiered, draw?: DrawName): number =>
  fundOf(tournament, draw) ?? FUNDS.Copper;

/** "Gold / Bronze" for a whole tournament whose draws differ. */
export const levelLabel = (tournament: Tiered, draw?: DrawName): string | null =>
  [...new Set(tiersOf(tournament, draw).map(({ label }) => label))].join(' / ') || null;

/** For a line of text, in which "Tour Finals 2030 Finals" would read as a slip or a round. */
export function levelBesideName(
  tournament: Tiered & Pick<Tournament, 'name'>,
  draw?: DrawName,
): string | null {
  const label = levelLabel(tournament, draw);
  const isOwnName = label === 'Finals' || label === 'World Championship';
  return isOwnName && tournament.name.includes(label) ? null : label;
}
