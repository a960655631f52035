import { readCountry } from '../../../squash/players/countries.ts';
import { usualName } from '../../../squash/players/names.ts';
import { readSeed } from '../../../squash/rules/seeds.ts';
import type { IncomingEntrant, IncomingMatch } from '../rows/incoming.ts';
import { readResultIn, type LineResult } from './line-result.ts';
import { areNames, nameRuns, oddWordIn, type NameRun } from './name-runs.ts';
import { isVerb, textsOf, type Token } from './tokens.ts';

export interface MatchLine {
  entrants: [IncomingEntrant, IncomingEntrant];
  outcome: LineResult | undefined;
  schedule: IncomingMatch['schedule'];
  /** Whether a word such as "bt" or "v" stands between the names. */
  hasVerb: boolean;
  /** What was left unread, or does not add up. */
  warnings: string[];
}

const divides = (token: Token): boolean =>
  isVerb(token) || token.kind === 'game' || token.kind === 'walkover';

/** The tokens up to the score or the verb, past which a seed or a country is not this player's. */
function nearest(tokens: Token[]): Token[] {
  const end = tokens.findIndex((token) => divides(token) || token.kind === 'minutes');
  return end < 0 ? tokens : tokens.slice(0, end);
}

function entrantOf(
  { words }: NameRun,
  before: Token[],
  after: Token[],
): { entrant: IncomingEntrant; used: (Token | undefined)[] } {
  const beside = [...nearest(before.toReversed()), ...nearest(after)];
  const [seed, country] = ['seed', 'country'].map((kind) => beside.find((it) => it.kind === kind));
  const entrant = {
    name: words.includes('-') ? words.join(' ') : usualName(words),
    seed: (seed && readSeed(seed.text)) ?? undefined,
    country: (country && readCountry(country.text.replace(/[[\]()]/g, '').trim())) ?? undefined,
  };
  return { entrant, used: [entrant.seed ? seed : undefined, country] };
}

/** Where the second player's seed may start. A country always follows its player. */
function boundary(between: Token[], seedsLead: boolean): number {
  const divider = between.findIndex(divides);
  if (divider >= 0) return divider;
  const afterCountry = between.findIndex(({ kind }) => kind === 'country') + 1;
  const cellEnd = between.findIndex(({ kind }) => kind === 'gap');
  return Math.max(afterCountry, seedsLead ? 0 : cellEnd);
}

/** "One Beats Two In Five" is a headline: results have a small verb, or a score. */
export function isHeadline(tokens: Token[]): boolean {
  const [verb = ''] = textsOf(tokens, 'beat');
  return /^(?:Beats|Defeats)$/.test(verb) && textsOf(tokens, 'game').length < 2;
}

/** One pair of numbers ahead of the names may be a date or a band of seeds; in brackets after a "v", their record. */
function strayPair(tokens: Token[], one: NameRun, between: Token[]): Token | undefined {
  const isGame = ({ kind }: Token): boolean => kind === 'game';
  const [ahead, all] = [tokens.slice(0, one.start).filter(isGame), tokens.filter(isGame)];
  if (ahead.length === 1) return ahead[0];
  const isBracketed = /[([]/.test(tokens[tokens.findIndex(isGame) - 1]?.text ?? '');
  const isFixture = textsOf(between, 'versus').length > 0;
  return all.length === 1 && isBracketed && isFixture ? all[0] : undefined;
}

function unreadAmong(tokens: Token[], used: (Token | undefined)[]): string[] {
  const unread = tokens
    .filter((token) => !['word', 'gap'].includes(token.kind) && !used.includes(token))
    .map(({ text }) => `"${text}"`);
  return unread.length > 0 ? [`The line was read without ${unread.join(', ')}. Check it.`] : [];
}

/** Two names and what passed between them, or undefined if the line is no match. */
export function readMatchLine(tokens: Token[], hasTime: boolean): MatchLine | undefined {
  const [one, two, third] = nameRuns(tokens);
  if (!one || !two || third || !areNames([one, two]) || isHeadline(tokens)) return undefined;

  const between = tokens.slice(one.end, two.start);
  const stray = strayPair(tokens, one, between);
  const { outcome, used, warnings } = readResultIn(
    tokens.filter((token) => token !== stray),
    between,
  );
  const count = (kind: Token['kind']): number => textsOf(tokens, kind).length;
  const isTableRow = hasTime && between.some(({ text }) => text === '\t');
  const isMatch =
    between.some(divides) ||
    count('game') > 1 ||
    count('seed') + count('country') > 1 ||
    count('walkover') > 0 ||
    isTableRow;
  // Loose numbers may be a score in a form that is not read, so such a line is no fixture.
  const looseNumbers = textsOf(tokens.slice(one.end), 'number').length;
  if (!isMatch || (!outcome && looseNumbers > 1)) return undefined;

  const ahead = tokens.slice(0, one.start);
  const split = boundary(between, textsOf(ahead, 'seed').length > 0);
  const first = entrantOf(one, ahead, between.slice(0, split));
  const second = entrantOf(two, between.slice(split), tokens.slice(two.end));
  const calledOff = outcome
    ? undefined
    : tokens.find(({ kind }) => kind === 'postponed' || kind === 'cancelled');
  const accounted = [...used, ...first.used, ...second.used, between.find(isVerb), calledOff];
  return {
    entrants: [
      { ...first.entrant, oddWord: oddWordIn(one, two) },
      { ...second.entrant, oddWord: oddWordIn(two, one) },
    ],
    outcome,
    schedule: calledOff && (calledOff.kind === 'postponed' ? 'postponed' : 'cancelled'),
    hasVerb: between.some(isVerb),
    warnings: [...warnings, ...unreadAmong(tokens, accounted)],
  };
}
