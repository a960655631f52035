import { cleanLine } from '../../../api/fields/values.ts';
import type { Game } from '../../../squash/model.ts';
import { readCountry } from '../../../squash/players/countries.ts';
import { mayCountGames } from '../../../squash/rules/score.ts';
import { readSeed } from '../../../squash/rules/seeds.ts';

/* What one parameter of a bracket says, under its markup. */

const MAX_CELL_LENGTH = 500;
const INNERMOST_TEMPLATE = /\{\{([^{}]*)\}\}/g;
const LINK = /\[\[([^[\]|]*)(?:\|([^[\]]*))?\]\]/g;
const PICTURE = /\[\[(?:file|image):[^[\]]*\]\]/gi;
const FLAG = /^(flag ?(icon|deco|country|u)?|bandiera|bandera|drapeau|vlag)$/;
const FLAG_WITH_NAME = /^flag ?(athlete|medalist|iocathlete)$/;
const WRAPPER = /^(ta|nowrap|nobr|nobold|small|smaller|big|center|abbr|tooltip|sup)$/;
const LINK_ABROAD = /^(ill|interlanguage link( multi)?)$/;
const ENTITIES: Record<string, string> = { amp: '&', ndash: '–', mdash: '—', apos: "'" };
const NOBODY = /^(tb[acd]|q|ll|qualifier( ?\d+)?|lucky loser|wild ?card|winner\b.*|\P{L}*)$/iu;

const TWO_NAMES = /\p{Lu}\S* .*\p{Lu}/u;
const STRUCK_OUT = /<(s|del|sup)>.*?<\/\1>/gi;

/** A short name such as "Ann" could pass for a country's code. */
const isCountry = (text: string): boolean =>
  !/^\p{Lu}\p{Ll}{2}$/u.test(text) && Boolean(readCountry(text));

interface Expanded {
  text: string;
  flag: string | undefined;
  /** The words given to a country's template, which some wikis show as a link beside the flag. */
  inFlag: string[];
  /** The words given to templates whose meaning is unknown. */
  unshown: string[];
}

/** Puts what each template shows in its place, from the inside out. */
function expanded(markup: string): Expanded {
  let flag: string | undefined;
  const inFlag: string[] = [];
  const unshown: string[] = [];
  const shown = (_: string, inside: string): string => {
    const [written = '', ...parts] = inside.split(/\|(?![^[]*\]\])/).map((part) => part.trim());
    const [first = '', second = ''] = parts
      .map((part) => part.replace(/^\d=/, ''))
      .filter((part) => !/^[\w ]+=/.test(part));
    const name = written.toLowerCase();
    const values = parts.map((part) => part.replace(/^[\w ]+=\s*/, ''));
    const names = values.filter((value) => TWO_NAMES.test(value) && !readCountry(value));
    if (FLAG.test(name)) flag ??= first;
    else if (/^[A-Z]{3}$/.test(written)) {
      flag ??= written;
      inFlag.push(...names);
    } else if (FLAG_WITH_NAME.test(name)) {
      flag ??= second;
      return first;
    } else if (LINK_ABROAD.test(name)) return `[[${first}]]`;
    else if (name === 'sortname') return `[[${first} ${second}]]`;
    else if (name === 'sup') return `<sup>${first}</sup>`;
    else if (WRAPPER.test(name)) return first;
    const words = [written, first, second].filter(
      (each, index) => (index ? /\p{L}/u : TWO_NAMES).test(each) && !isCountry(each),
    );
    const isFlag = FLAG.test(name);
    unshown.push(...(names.length > 0 || isFlag ? names : [words.join(' ')]));
    return ' ';
  };
  let text = markup.slice(0, MAX_CELL_LENGTH).replace(PICTURE, '');
  for (let before = ''; before !== text;) {
    before = text;
    text = text.replace(INNERMOST_TEMPLATE, shown);
  }
  return { text, flag, inFlag, unshown };
}

function character(_: string, name: string): string {
  const code = Number(name.replace('#', '0'));
  return code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : (ENTITIES[name] ?? ' ');
}

/** The words that a reader of the page sees. */
export function plainText(markup: string): string {
  const text = expanded(markup)
    .text.replace(LINK, (_, target: string, label?: string) => label || target)
    .replace(/<br[^<>]*>/gi, ' ')
    .replace(/<[^<>]*>|'{2,}|[[\]{}]{2,}/g, '')
    .replace(/&(#?\w{1,8});/g, character);
  return cleanLine(text.toWellFormed()).replace(/\s+/g, ' ').trim();
}

export interface Named {
  name: string;
  /** As the page shows it, which may be shorter. */
  label: string;
  isLinked: boolean;
  isBold: boolean;
  country: string | undefined;
}

const withoutRemark = (name: string): string => name.replace(/\s?\([^()]*\)|[*†‡]/g, '').trim();

const BOLD = /'''|<(b|strong)>/i;

/** Null for a place that is still empty, whatever flag it has. */
export function readPlayer(markup: string): Named | 'bye' | null {
  const { text: outside, flag, inFlag } = expanded(markup);
  const isInFlag = inFlag[0] && !/\p{L}/u.test(plainText(outside)) && !/<(s|del)>/i.test(outside);
  const text = isInFlag ? `${outside}[[${inFlag.slice(0, 2).join('|')}]]` : outside;
  const label = withoutRemark(plainText(text.replace(STRUCK_OUT, '')));
  if (/^bye$/i.test(label)) return 'bye';
  if (NOBODY.test(label)) return null;
  const [link] = text.replace(STRUCK_OUT, '').matchAll(LINK);
  // A link to a part of a page is not to the player's own.
  const target = link?.[1]?.includes('#') ? '' : (link?.[1] ?? '');
  const linked = withoutRemark(plainText(target.replace(/^:?[a-z]{2,3}:/, '').replace(/_/g, ' ')));
  return {
    name: linked || label,
    label,
    isLinked: linked !== '',
    isBold: BOLD.test(text),
    country: (flag && readCountry(flag)) || undefined,
  };
}

/** Of a place that gave no player, the words that are no usual way to say that it is open. */
export function unreadIn(markup: string): string | undefined {
  const { text, unshown } = expanded(markup);
  return [text, ...unshown]
    .map(plainText)
    .find(
      (words) => !NOBODY.test(words.replace(/^\((.*)\)$/, '$1')) || /^\P{L}*\d\P{L}*$/u.test(words),
    );
}

/** A row that a reserve shares has each player, and each seed, on a line of her own. */
export const stackedIn = (markup: string): string[] =>
  markup.slice(0, 2 * MAX_CELL_LENGTH).split(/<\/?br[^<>]*>(?![^[]*\]\])(?![^{]*\}\})/i);

/** Of "3/WC", a seed with a wild card, the seed is kept. */
export function readSeedCell(markup: string): string | undefined {
  const text = plainText(markup);
  return readSeed(text) ?? text.split(/[/, ]/).map(readSeed).find(Boolean) ?? undefined;
}

export interface ScoreCell {
  /** Some brackets put all of a player's games in one cell. */
  points: number[];
  ending: 'retired' | 'walkover' | 'disqualified' | undefined;
}

const ENDINGS = [
  ['walkover', /(?<![a-z])(w[/.]?o|walkover)(?![a-z])/i],
  ['retired', /(?<![a-z])(r|ret|rtd|rit|retired)(?![a-z])/i],
  ['disqualified', /(?<![a-z])(d|dq|dsq|def)(?![a-z])/i],
] as const;

const endingIn = (words: string): ScoreCell['ending'] =>
  ENDINGS.find(([, sign]) => sign.test(words))?.[0];

const TIE_BREAK = /<sup>.*?<\/sup>|\(\d+\)/gi;

export function readScoreCell(markup: string): ScoreCell {
  const { text } = expanded(markup);
  const points = plainText(text.replace(TIE_BREAK, ' ')).match(/\d+/g) ?? [];
  return { points: points.map(Number), ending: endingIn(plainText(text)) };
}

/** A whole match in one cell, from the side of its row's player. */
export interface GroupCell {
  text: string;
  games: Game[];
  ending: ScoreCell['ending'];
  isBold: boolean;
  /** Its words with each link's full name, which may tell who played. */
  remark: string;
}

export function readGroupCell(markup: string): GroupCell {
  const { text } = expanded(markup);
  const unlinked = text.replace(LINK, ' ').replace(/\((w\/|with) [^()]*\)/gi, ' ');
  const score = plainText(unlinked.replace(TIE_BREAK, ' '));
  const pairs = [...score.matchAll(/(?<![\d–-])(\d\d?) ?[-‐‑‒–—−:] ?(\d\d?)(?![\d–-])/g)];
  const games = pairs.map(([, own, other]): Game => [Number(own), Number(other)]);
  const ending = endingIn(plainText(unlinked));
  // A count may stand beside the points, and a lone pair that is no count is a day or a time.
  const points = games.filter((game, index) => index > 0 || !mayCountGames(game));
  const isScore = games.length > 1 || ending || points.length === 0;
  return {
    text: plainText(text),
    games: isScore ? (points.length > 0 ? points : games) : [],
    ending,
    isBold: BOLD.test(text),
    remark: plainText(text.replace(LINK, ' $1 ')),
  };
}
