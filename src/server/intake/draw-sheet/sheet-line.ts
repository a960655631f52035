import { readCountry } from '../../../squash/players/countries.ts';
import { isPlaceholder, usualName } from '../../../squash/players/names.ts';
import { readSeed } from '../../../squash/rules/seeds.ts';
import { areNames, nameRuns } from '../paste/name-runs.ts';
import { isVerb, textsOf, type Token } from '../paste/tokens.ts';
import type { IncomingPlace } from '../rows/incoming.ts';

/** One place, or the two of "Bea Two/Cat Three", whose winner fills this side. */
export type SheetSide = IncomingPlace[];

export interface SheetLine {
  sides: SheetSide[];
  unread: string[];
}

const BYE = /^\(?bye\)?$/i;
const ENTRY = /^(?:WC|Q|LL)$/;
const OPEN = /^(?:lucky loser|reserve|qual\.?|\?+)(?: \d+)?$/i;
const RESULT_KINDS: Token['kind'][] = ['retired', 'walkover', 'disqualified', 'minutes'];

const isBye = ({ text }: Token): boolean => BYE.test(text);
const isWord = ({ kind }: Token): boolean => kind === 'word';

function splitAt(tokens: Token[], isDivider: (token: Token) => boolean): Token[][] {
  const parts: Token[][] = [[]];
  for (const token of tokens) {
    if (isDivider(token)) parts.push([]);
    else parts.at(-1)?.push(token);
  }
  return parts;
}

/** A sheet also prints "9/16" and "WC" with no brackets. */
function seedAmong(tokens: Token[]): Token | undefined {
  const words = tokens.filter(isWord);
  const isLoneBand = textsOf(tokens, 'game').length === 1;
  return tokens.find(
    (token) =>
      readSeed(token.text) &&
      (token.kind === 'seed' ||
        token.kind === 'aside' ||
        (token.kind === 'game' && isLoneBand) ||
        (ENTRY.test(token.text) && words.length > 2)),
  );
}

/** Undefined if the tokens are no place. */
function placeIn(tokens: Token[], line: number, unread: string[]): IncomingPlace | undefined {
  const seed = seedAmong(tokens);
  const rest = tokens.filter((token) => token !== seed);
  const said = rest.flatMap(({ kind, text }) => (kind === 'gap' && text !== '?' ? [] : text));
  if (said.some((text) => BYE.test(text))) return said.length <= 2 ? 'bye' : undefined;
  if (said.length === 0) return seed && ENTRY.test(readSeed(seed.text) ?? '') ? null : undefined;
  const text = said.join(' ').replace(/[[\]()]/g, '');
  if (OPEN.test(text) || isPlaceholder(text)) return null;

  const [run, other] = nameRuns(rest);
  if (!run || other || !areNames([run])) return undefined;
  // A year makes it a title.
  if (textsOf(rest, 'number').some(({ length }) => length === 4)) return undefined;
  const country = rest.find(({ kind }) => kind === 'country');
  const others = rest.filter((token) => token !== country && !isWord(token));
  unread.push(...others.flatMap(({ kind, text }) => (kind === 'gap' ? [] : text)));
  return {
    line,
    name: usualName(run.words),
    seed: (seed && readSeed(seed.text)) ?? undefined,
    country: (country && readCountry(country.text.replace(/[[\]()]/g, '').trim())) ?? undefined,
  };
}

/** The sides of a pair are parted by "v", by a bye, or else by a dash or cell border between two full names. */
function sidesOf(tokens: Token[]): Token[][] {
  if (tokens.some(isVerb)) return splitAt(tokens, isVerb);
  const byeAt = tokens.findIndex(isBye);
  const hasSlash = tokens.some(({ text }) => text === '/');
  if (byeAt >= 0 && !hasSlash) {
    const [before, after] = [tokens.slice(0, byeAt), tokens.slice(byeAt + 1)];
    const bye = tokens.slice(byeAt, byeAt + 1);
    if (before.some(isWord)) return [[...before, ...after], bye];
    return after.some(isWord) ? [bye, [...before, ...after]] : [tokens];
  }
  const runs = nameRuns(tokens);
  const [one, two] = runs;
  if (!one || !two || runs.length > 2 || hasSlash) return [tokens];
  const border = tokens.findLastIndex(
    ({ text }, index) => index >= one.end && index < two.start && /^[\t-]$/.test(text),
  );
  const areWhole = runs.every(({ words }) => words.length > 1 || isPlaceholder(words.join(' ')));
  if (border < 0 || !areWhole) return [tokens];
  // A seed in a cell of its own, ahead of the second name, is hers.
  const seedAt = tokens.findIndex(
    ({ kind }, index) => kind === 'seed' && index > one.end && index < two.start,
  );
  const isOwnCell = seedAt >= 0 && tokens[seedAt - 1]?.kind === 'gap';
  const cut = isOwnCell ? seedAt : border;
  return [tokens.slice(0, cut), tokens.slice(cut)];
}

/** The places on a line, or undefined if any part of it is none. */
export function readSheetLine(tokens: Token[], line: number): SheetLine | undefined {
  const unread = RESULT_KINDS.flatMap((kind) => textsOf(tokens, kind));
  const parts = sidesOf(tokens.filter(({ kind }) => !RESULT_KINDS.includes(kind)));
  const sides: SheetSide[] = [];
  for (const part of parts) {
    const halves = splitAt(part, ({ text }) => text === '/' || text === 'or');
    const read = halves.map((half) => placeIn(half, line, unread));
    const places = read.filter((place) => place !== undefined);
    if (places.length < read.length || places.length > 2) return undefined;
    const isQualifierOrLuckyLoser =
      places.every((place) => place === null) &&
      part.some(({ text }) => /^(LL|lucky)$/i.test(text));
    sides.push(isQualifierOrLuckyLoser ? [null] : places);
  }
  return sides.length <= 2 ? { sides, unread } : undefined;
}
