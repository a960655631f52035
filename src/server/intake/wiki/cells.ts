import { cleanLine } from '../../../api/fields/values.ts';
import { readCountry } from '../../../squash/players/countries.ts';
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

/** Puts what each template shows in its place, from the inside out. */
function expanded(markup: string): { text: string; flag: string | undefined } {
  let flag: string | undefined;
  const shown = (_: string, inside: string): string => {
    const [written = '', ...parts] = inside.split(/\|(?![^[]*\]\])/).map((part) => part.trim());
    const [first = '', second = ''] = parts
      .map((part) => part.replace(/^\d=/, ''))
      .filter((part) => !/^[\w ]+=/.test(part));
    const name = written.toLowerCase();
    if (FLAG.test(name)) flag ??= first;
    else if (/^[A-Z]{3}$/.test(written)) flag ??= written;
    else if (FLAG_WITH_NAME.test(name)) {
      flag ??= second;
      return first;
    } else if (LINK_ABROAD.test(name)) return `[[${first}]]`;
    else if (name === 'sortname') return `[[${first} ${second}]]`;
    else if (name === 'sup') return `<sup>${first}</sup>`;
    return WRAPPER.test(name) ? first : ' ';
  };
  let text = markup.slice(0, MAX_CELL_LENGTH).replace(PICTURE, '');
  for (let before = ''; before !== text;) {
    before = text;
    text = text.replace(INNERMOST_TEMPLATE, shown);
  }
  return { text, flag };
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

/** Null for a place that is still empty, whatever flag it has. */
export function readPlayer(markup: string): Named | 'bye' | null {
  const { text, flag } = expanded(markup);
  const label = withoutRemark(plainText(text.replace(/<(s|del|sup)>.*?<\/\1>/gi, '')));
  if (/^bye$/i.test(label)) return 'bye';
  if (NOBODY.test(label)) return null;
  const [link] = text.replace(/<(s|del|sup)>.*?<\/\1>/gi, '').matchAll(LINK);
  // A link to a part of a page is not to the player's own.
  const target = link?.[1]?.includes('#') ? '' : (link?.[1] ?? '');
  const linked = withoutRemark(plainText(target.replace(/^:?[a-z]{2,3}:/, '').replace(/_/g, ' ')));
  return {
    name: linked || label,
    label,
    isLinked: linked !== '',
    isBold: /'''|<(b|strong)>/i.test(text),
    country: (flag && readCountry(flag)) || undefined,
  };
}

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

export function readScoreCell(markup: string): ScoreCell {
  const { text } = expanded(markup);
  const points = plainText(text.replace(/<sup>.*?<\/sup>|\(\d+\)/gi, ' ')).match(/\d+/g) ?? [];
  const words = plainText(text);
  return { points: points.map(Number), ending: ENDINGS.find(([, sign]) => sign.test(words))?.[0] };
}
