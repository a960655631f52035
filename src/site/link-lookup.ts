import { playerPath } from './id-urls.ts';
import { PATHS } from './paths.ts';
import { targetOfCode, targetOfPath } from './short-links.ts';

export const IDS_PER_LOOKUP = 250;

export type LookupKind = 'match' | 'tournament' | 'article';
/** Today's address of each page in a run of ids. */
export type Lookup = Record<number | string, string>;

/** For each player who was merged away, the page of the one who stayed. */
export const MERGED_PLAYERS_FILE = '/links/player/merged.json';

/** For each name that a series may have had, its page. */
export const FORMER_SERIES_FILE = '/links/series/former.json';

/** Where to look up a page that goes by a name, which may have passed to another. */
export function formerNameIn(path: string): { file: string; name: string } | undefined {
  const target = targetOfPath(path);
  if (target?.kind === 'player') return { file: MERGED_PLAYERS_FILE, name: target.id };
  const [, slug] = /^\/series\/([^/]+)(?:\/(?:index\.html)?)?$/.exec(path) ?? [];
  return slug ? { file: FORMER_SERIES_FILE, name: slug } : undefined;
}

export function successorPath(successors: Lookup | undefined, name: string): string | undefined {
  return new Map(Object.entries(successors ?? {})).get(name);
}

export const firstIdBeside = (id: number): number => id - (id % IDS_PER_LOOKUP);

export function lookupFile(kind: LookupKind, id: number): string {
  return `/links/${kind}/${firstIdBeside(id)}.json`;
}

/** Where an address that a plain host has no file for should lead: to its page, or else home. */
export async function resolveAddress(
  asked: string,
  load: (file: string) => Promise<Lookup>,
): Promise<string> {
  const bare = asked.replace(/\/(?:index\.html)?$/, '');
  const target = bare.startsWith('/s/') ? targetOfCode(bare.slice(3)) : targetOfPath(bare);
  let found: string | undefined;
  if (target?.kind === 'page') found = target.path;
  else if (target?.kind === 'player') {
    const merged = await load(MERGED_PLAYERS_FILE).catch(() => undefined);
    found = successorPath(merged, target.id) ?? playerPath(target.id);
  } else if (target) {
    const lookup = await load(lookupFile(target.kind, target.id)).catch(() => undefined);
    found = lookup?.[target.id];
  } else {
    const former = formerNameIn(bare);
    found = former && successorPath(await load(former.file).catch(() => undefined), former.name);
  }
  // Going to the very page that is missing would never end.
  return found && found !== bare ? found : PATHS.home;
}
