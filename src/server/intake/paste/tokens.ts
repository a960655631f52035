import { countryName, isBareCountry, readCountry } from '../../../squash/players/countries.ts';
import { withPlainGames } from './score-forms.ts';

const LABEL = String.raw`(?:h2h|head[ -]to[ -]head)(?::? ?\d\d?-\d\d?)?|(?:match )?(?:report|preview|stats|details)|watch(?: live| now)?|live(?: ?stream| scores?)?|highlights|video|replay|photos|read more`;
/** The labels of links, in brackets or closing a line, which say nothing of the match. */
const LINKS = new RegExp(
  String.raw`[([] ?(?:${LABEL}) ?[)\]]|(?:[ \t]+(?:- )?(?:${LABEL})){1,5}[ \t]*$`,
  'giu',
);

const KINDS = {
  seed: String.raw`\[ ?(?:\d{1,3}(?:[/-]\d{1,3})?|wc|q|ll|alt|pr|se|l) ?\]|\((?:\d{1,3}|3/4|5/8|9/1[26]|13/16|17/(?:24|32)|wc|q|ll|alt)\)`,
  minutes: String.raw`(?:in )?(?:\d ?h(?:rs?)? ?)?\d{1,3} ?(?:minutes|mins?|m|['’′])(?!\p{L})\.?`,
  game: String.raw`\d{1,2} ?[/:-] ?\d{1,2}(?!\d)`,
  retired: String.raw`\(?(?:retired|retd|ret['’]d|ret|rtd)(?!\p{L})\.?(?: hurt| injured)?\)?`,
  walkover: String.raw`\(?(?:by )?(?:w/o|w\.o|walk[ -]?over|wo(?! \p{L}))(?!\p{L})\.?\)?`,
  disqualified: String.raw`\(?(?:disqualified|disq|dsq|dq|default|conduct)(?!\p{L})\.?\)?`,
  postponed: String.raw`\(?(?:match )?(?:postponed|ppd|p-p)(?!\p{L})\.?\)?`,
  cancelled: String.raw`\(?(?:match )?(?:cancell?ed|called off)(?!\p{L})\.?\)?`,
  bye: String.raw`\(?bye\)?(?= ?(?:$|\t))|bye(?= vs?\b)`,
  country: String.raw`[([] ?[a-z]{3} ?[)\]]|(?<=^[^([]*|[)\]][^([]*)\b[a-z]{3}[)\]]|\([a-z]{3}(?= [^()]*(?:\(|$)|$)`,
  aside: String.raw`(?<=[^\s] )[([](?:\p{L}+,? ){0,2}\p{L}+[)\]]`,
  beat: String.raw`(?:beats?|bts?|defeats|defeated|def|won against)(?![\p{L}'’-])\.?`,
  lost: String.raw`(?:lost to|loses to|l\.? to)(?!\p{L})`,
  versus: String.raw`(?:versus|vs\.?|v(?![.]))(?![\p{L}'’-])`,
  word: String.raw`\p{L}[\p{L}\p{M}\d'’‘ʼ.-]*`,
  number: String.raw`\d+`,
  gap: '[^ ]',
};

export interface Token {
  kind: keyof typeof KINDS;
  text: string;
}

const NAMES = Object.keys(KINDS) as Token['kind'][];
const TOKEN = new RegExp(NAMES.map((kind) => `(${KINDS[kind]})`).join('|'), 'giu');

/** Verbs only in small letters: as capitals they are initials. */
const SHORT_VERBS = new Map<string, Token['kind']>([
  ['d', 'beat'],
  ['d.', 'beat'],
  ['v.', 'versus'],
]);

/** Words in brackets are a country if one is so called, or if they are a code in capitals. */
function bracketed(text: string): Token['kind'] {
  const inside = text.replace(/[[\]()]/g, '').trim();
  const code = inside.length > 2 ? readCountry(inside) : null;
  return code && (code === inside || countryName(code) !== code) ? 'country' : 'aside';
}

/** A capital V is "versus" only straight after a player, in a line that has no other verb. */
function isInitialV(tokens: Token[], at: number): boolean {
  if (tokens[at]?.text !== 'V' || tokens[at + 1]?.kind !== 'word') return false;
  const before = tokens
    .slice(0, at)
    .findLast((token) => token.kind === 'word' || token.kind === 'game' || isVerb(token));
  return before?.kind !== 'word' || tokens.some((token) => isVerb(token) && token.text !== 'V');
}

export function tokensOf(written: string): Token[] {
  const line = withPlainGames(written.replace(LINKS, ' ').trimEnd());
  const tokens: Token[] = [];
  for (const found of line.matchAll(TOKEN)) {
    const [text] = found;
    const kind = SHORT_VERBS.get(text) ?? NAMES.find((_, index) => found[index + 1]) ?? 'gap';
    const followsName = tokens.at(-1)?.kind === 'word' && tokens.at(-2)?.kind === 'word';
    const standsAlone = !/^ ?\p{L}/u.test(line.slice(found.index + text.length));
    const isCountry = isBareCountry(text) && (followsName || standsAlone);
    if (kind === 'country' || kind === 'aside') tokens.push({ kind: bracketed(text), text });
    else tokens.push({ kind: isCountry ? 'country' : kind, text });
  }
  return tokens.map((token, at) => (isInitialV(tokens, at) ? { ...token, kind: 'word' } : token));
}

export function isVerb({ kind }: Token): boolean {
  return kind === 'beat' || kind === 'lost' || kind === 'versus';
}

export function textsOf(tokens: readonly Token[], kind: Token['kind']): string[] {
  return tokens.filter((token) => token.kind === kind).map(({ text }) => text);
}
