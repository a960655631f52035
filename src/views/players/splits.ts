import { tournamentOf, type Archive } from '../../squash/archive.ts';
import { isContested } from '../../squash/match.ts';
import type { Match } from '../../squash/model.ts';
import {
  countOf,
  fits,
  writeFilter,
  type CareerFilter,
  type MatchKind,
  type Traits,
} from '../../site/career-filter.ts';
import { TOP_TEN } from '../../squash/players/opposition.ts';
import { spanOf } from '../../squash/players/span.ts';
import { levelLabel, LEVELS } from '../../squash/tour/levels.ts';
import { traitsOf } from './traits.ts';

/* Her record, split by season, by tier and by the opponent's rank. */

export interface SplitCell {
  text: string;
  /** The fragment that opens its matches, if it has any. */
  opens?: string;
}

export interface SplitTable {
  title: string;
  /** What it spans. */
  note: string;
  headings: string[];
  rows: { label: string; cells: SplitCell[] }[];
}

interface Choice {
  label: string;
  value: string;
}

export interface FilterField {
  name: keyof CareerFilter;
  label: string;
  /** None where her career gives nothing to choose by. */
  choices: Choice[];
}

const RANKS: Choice[] = [1, 5, TOP_TEN, 20, 50].map((rank) => ({
  label: rank === 1 ? 'World No 1' : `Top ${rank}`,
  value: `${rank}`,
}));

const KINDS: (Choice & { value: MatchKind })[] = [
  { label: 'Wins', value: 'wins' },
  { label: 'Defeats', value: 'defeats' },
  { label: 'Finals', value: 'finals' },
  { label: 'Titles', value: 'titles' },
];

const named = (value: string): Choice => ({ label: value, value });
const isRanked = ({ rank }: Traits): boolean => rank !== null;

const yearsOf = (matches: Traits[]): Choice[] =>
  [...new Set(matches.map(({ year }) => year))].sort().reverse().map(named);

const tiersOf = (matches: Traits[]): Choice[] =>
  LEVELS.filter((level) => matches.some(({ tier }) => tier === level)).map(named);

interface Column {
  heading: string;
  /** Narrows the row's matches further. */
  filter?: CareerFilter;
  figure: (matches: Traits[]) => string;
  /** Set where the figure beside it already opens the same matches. */
  isPlain?: true;
}

const NONE = '–';

function wonLost(matches: Traits[]): string {
  const [won, lost] = [countOf(matches, 'wins'), countOf(matches, 'defeats')];
  return won + lost > 0 ? `${won}–${lost}` : NONE;
}

function shareWon(matches: Traits[]): string {
  const [won, lost] = [countOf(matches, 'wins'), countOf(matches, 'defeats')];
  return won + lost > 0 ? `${Math.round((100 * won) / (won + lost))}%` : NONE;
}

const howMany = ({ length }: Traits[]): string => `${length || NONE}`;

const RECORD: Column[] = [
  { heading: 'Won–lost', figure: wonLost },
  { heading: 'Won', figure: shareWon, isPlain: true },
];
const AGAINST_TOP_TEN: Column = {
  heading: `v top ${TOP_TEN}`,
  filter: { rank: `${TOP_TEN}` },
  figure: wonLost,
};
const HONOURS: Column[] = [
  { heading: 'Finals', filter: { only: 'finals' }, figure: howMany },
  { heading: 'Titles', filter: { only: 'titles' }, figure: howMany },
];

function rowsOf(
  matches: Traits[],
  name: keyof CareerFilter,
  choices: Choice[],
  columns: Column[],
): SplitTable['rows'] {
  return choices.flatMap(({ label, value }) => {
    const own = matches.filter((match) => fits(match, { [name]: value }));
    const cells = columns.map(({ filter = {}, figure, isPlain }): SplitCell => {
      const text = figure(own.filter((match) => fits(match, filter)));
      if (isPlain || text === NONE) return { text };
      return { text, opens: writeFilter({ [name]: value, ...filter }) };
    });
    return own.length > 0 ? { label, cells } : [];
  });
}

/** Says why an event that the tour called Gold may count as Bronze. */
function regradedNote(archive: Archive, matches: Match[]): string {
  const label = matches
    .map((match) => levelLabel(tournamentOf(archive, match), match.draw))
    .findLast((each) => each && !LEVELS.some((level) => each.startsWith(level)));
  return label ? ` A tier such as ${label} counts as today’s tier for its prize fund.` : '';
}

/** The matches are her decided ones, oldest first. A table with no rows is left out. */
export function splitTables(archive: Archive, playerId: string, decided: Match[]): SplitTable[] {
  const matches = decided.map((match) => traitsOf(archive, match, playerId));
  const played = matches.filter((_, at) => isContested(decided[at] as Match));
  const span = spanOf(decided);
  const knownFor = ({ length }: Traits[], what: string): string =>
    length === played.length
      ? `Matches ${span}.`
      : `${what} is known for ${length} of the ${played.length} matches ${span}.`;
  const table = (
    [title, note]: [string, string],
    [heading, name, choices]: [string, keyof CareerFilter, Choice[]],
    columns: Column[],
  ): SplitTable => ({
    title,
    note,
    headings: [heading, ...columns.map((column) => column.heading)],
    rows: rowsOf(matches, name, choices, columns),
  });
  const metTopTen = played.some((match) => fits(match, { rank: `${TOP_TEN}` }));
  const tiered = played.filter(({ tier }) => tier);
  return [
    table(
      ['Seasons', `Matches ${span}, by calendar year.`],
      ['Year', 'year', yearsOf(matches)],
      [...RECORD, ...(metTopTen ? [AGAINST_TOP_TEN] : []), ...HONOURS],
    ),
    table(
      ['By tier', knownFor(tiered, 'The tier') + regradedNote(archive, decided)],
      ['Tier', 'tier', tiersOf(matches)],
      [...RECORD, ...HONOURS],
    ),
    table(
      [
        metTopTen ? 'Against the top ten' : 'By the opponent’s rank',
        knownFor(played.filter(isRanked), 'The opponent’s rank'),
      ],
      ['Rank on the day', 'rank', RANKS],
      RECORD,
    ),
  ].filter(({ rows }) => rows.length > 0);
}

/** From her fixtures too, so that the choices do not tell whether a match has been played. */
export function filterFields(archive: Archive, playerId: string): FilterField[] {
  const matches = archive.careerOf(playerId).map((match) => traitsOf(archive, match, playerId));
  return [
    { name: 'year', label: 'Year', choices: yearsOf(matches) },
    { name: 'tier', label: 'Tier', choices: tiersOf(matches) },
    { name: 'rank', label: 'Opponent’s rank', choices: matches.some(isRanked) ? RANKS : [] },
    { name: 'only', label: 'Matches', choices: KINDS },
  ];
}
