import { basePathOf, PATHS } from '../../site/paths.ts';
import { shortPathOf, targetOfCode } from '../../site/short-links.ts';
import { mapFactKey, PLAYER_SCHEME, readMark, writeMark, type Mark } from './marks.ts';

/* Every way in which a text names a record by its id: cards, links to players, and addresses. */

export const NUMBERED_KINDS = ['match', 'tournament', 'article'] as const;
export type NumberedKind = (typeof NUMBERED_KINDS)[number];

/** For each kind of record, the id that takes the place of another. */
export interface IdMap extends Record<NumberedKind, (id: number) => number> {
  player: (id: string) => string;
}

/** No record has it, so a card with it shows nothing and a link leads home. */
export const NO_ID = 0;

const same = <Id>(id: Id): Id => id;
export const SAME_IDS: IdMap = { match: same, tournament: same, article: same, player: same };

export function mapMark(mark: Mark, ids: IdMap): Mark {
  switch (mark.kind) {
    case 'match':
      return { ...mark, matchId: ids.match(mark.matchId) };
    case 'fact':
      return { ...mark, matchId: ids.match(mark.matchId), key: mapFactKey(mark.key, ids.player) };
    case 'chances':
      return { ...mark, tournamentId: ids.tournament(mark.tournamentId) };
    // It is named after its content, and so means the same in every archive.
    case 'picture':
      return mark;
  }
}

/** By an address's first part, what each of the following parts names. */
const PATH_PARTS = new Map<string, (NumberedKind | 'player' | 'pair' | null)[]>([
  ['preview', ['match', 'tournament', null, 'pair']],
  ['matches', ['tournament']],
  ['articles', ['article']],
  ['players', ['player']],
]);

function mapShortCode(code: string, ids: IdMap): string {
  const target = targetOfCode(code);
  if (!target || target.kind === 'page') return `/s/${code}`;
  if (target.kind === 'player') return shortPathOf({ ...target, id: ids.player(target.id) });
  return shortPathOf({ ...target, id: ids[target.kind](target.id) });
}

function mapPath(path: string, ids: IdMap): string {
  const [, section = '', ...parts] = path.split('/');
  if (section === 's') return path.replace(/^\/s\/([^/]+)/, (_, code) => mapShortCode(code, ids));
  const mapped = parts.map((part, index) => {
    const kind = PATH_PARTS.get(section)?.[index];
    if (!kind || !part) return part;
    if (kind === 'player') return ids.player(part);
    if (kind === 'pair') return part.split('-vs-').map(ids.player).join('-vs-');
    return /^\d{1,9}$/.test(part) ? ids[kind](Number(part)) : part;
  });
  return ['', section, ...mapped].join('/');
}

function mapAddress(path: string, query: string | undefined, ids: IdMap): string {
  if (!query) return mapPath(path, ids);
  const isComparison = path.replace(/\/$/, '') === PATHS.compare;
  const players = isComparison && query.replace(/(?<=[?&][ab]=)[\w-]+/g, (id) => ids.player(id));
  return mapPath(path, ids) + (players || query);
}

/** What stands before a link's address, inline or in a definition. */
const OPENING = String.raw`\][(:]\s{0,9}<?`;
const QUERY = String.raw`(\?[\w=&%-]*)?`;
const PLAYER_LINK = new RegExp(String.raw`((?:${OPENING}|<)${PLAYER_SCHEME})([\w-]+)`, 'gi');
const PATH_LINK = new RegExp(String.raw`(${OPENING})(/\w[\w/-]*)${QUERY}`, 'g');
const WHOLE_ADDRESS = new RegExp(
  String.raw`(?<![\w.@/-])((?:https?:)?//)?([\w.-]+(?::\d+)?)(/[\w/.~-]*[\w/-])${QUERY}`,
  'gi',
);

function mapWholeAddresses(text: string, ids: IdMap, siteUrl: string): string {
  const bare = (host: string): string => host.toLowerCase().replace(/^www\./, '');
  const [ownHost, base] = [bare(new URL(siteUrl).host), basePathOf(siteUrl)];
  return text.replace(WHOLE_ADDRESS, (whole, scheme = '', host: string, path: string, query) => {
    if (bare(host) !== ownHost || !path.startsWith(`${base}/`)) return whole;
    return scheme + host + base + mapAddress(path.slice(base.length), query, ids);
  });
}

/**
 * The text with each id that it names replaced, and all else as it was typed.
 * An address with a host is this site's only if it starts with `siteUrl`.
 */
export function mapReferences(text: string, ids: IdMap, siteUrl?: string): string {
  const mapped = text
    .replace(/\[\[.*/g, (typed) => {
      const mark = readMark(typed);
      const next = mark && writeMark(mapMark(mark, ids));
      return next && next !== writeMark(mark) ? next + typed.slice(typed.trimEnd().length) : typed;
    })
    .replace(PLAYER_LINK, (_, opening: string, id: string) => opening + ids.player(id))
    .replace(
      PATH_LINK,
      (_, opening: string, path, query) => opening + mapAddress(path, query, ids),
    );
  return siteUrl ? mapWholeAddresses(mapped, ids, siteUrl) : mapped;
}

export interface Referenced extends Record<NumberedKind, Set<number>> {
  player: Set<string>;
}

/** The ids that any of the texts names. */
export function referencesIn(texts: string[], siteUrl?: string): Referenced {
  const found: Referenced = {
    match: new Set(),
    tournament: new Set(),
    article: new Set(),
    player: new Set(),
  };
  const into =
    <Id>(set: Set<Id>) =>
    (id: Id): Id => {
      if (id !== NO_ID) set.add(id);
      return id;
    };
  const ids: IdMap = {
    match: into(found.match),
    tournament: into(found.tournament),
    article: into(found.article),
    player: into(found.player),
  };
  for (const text of texts) mapReferences(text, ids, siteUrl);
  return found;
}
