import { PATHS } from './paths.ts';

/** A short link spells out its page, so none is stored and each page always has the same one. */
export type LinkTarget =
  | { kind: 'match' | 'tournament' | 'article'; id: number }
  | { kind: 'player'; id: string }
  | { kind: 'page'; path: string };

const PAGE_CODES = new Map<string, string>([
  [PATHS.home, 'H'],
  [PATHS.about, 'A'],
  [PATHS.tournaments, 'T'],
  [PATHS.players, 'P'],
  [PATHS.record, 'R'],
  [PATHS.articles, 'W'],
]);

/** A code starts with its kind's initial. */
const NUMBERED = [
  { kind: 'match', section: 'preview' },
  { kind: 'tournament', section: 'matches' },
  { kind: 'article', section: 'articles' },
] as const;

const PLAYER_PREFIX = 'p-';

export function targetOfPath(typed: string): LinkTarget | null {
  const [, section, id] = /^\/([a-z]+)\/(\d{1,9})(?:\/|$)/.exec(typed) ?? [];
  const numbered = NUMBERED.find((each) => each.section === section);
  if (numbered) return { kind: numbered.kind, id: Number(id) };
  const bare = typed.replace(/\/(?:index\.html)?$/, '');
  const [, playerId] = /^\/players\/([^/]+)$/.exec(bare) ?? [];
  if (playerId) return { kind: 'player', id: playerId };
  const path = bare === '' || bare === PATHS.homeAlias ? PATHS.home : bare;
  return PAGE_CODES.has(path) ? { kind: 'page', path } : null;
}

/** The start of a page's address, which its id alone decides. */
export function idPathOf({ kind, id }: Extract<LinkTarget, { id: number }>): string {
  return `/${NUMBERED.find((each) => each.kind === kind)?.section}/${id}`;
}

export function shortPathOf(target: LinkTarget): string {
  if (target.kind === 'page') return `/s/${PAGE_CODES.get(target.path)}`;
  if (target.kind === 'player') return `/s/${PLAYER_PREFIX}${target.id}`;
  return `/s/${target.kind[0]}${target.id.toString(36)}`;
}

export function targetOfCode(code: string): LinkTarget | null {
  if (code.startsWith(PLAYER_PREFIX))
    return { kind: 'player', id: code.slice(PLAYER_PREFIX.length) };
  const [, letter, digits = ''] = /^([a-z])([0-9a-z]{1,6})$/.exec(code) ?? [];
  const numbered = NUMBERED.find(({ kind }) => kind[0] === letter);
  if (numbered) return { kind: numbered.kind, id: parseInt(digits, 36) };
  const [path] = [...PAGE_CODES].find(([, each]) => each === code) ?? [];
  return path ? { kind: 'page', path } : null;
}
