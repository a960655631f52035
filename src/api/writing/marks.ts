import { MATCH_MARKDOWN, type MatchText } from '../fields/match.ts';
import type { DrawName } from '../../squash/model.ts';

/* What the owner's text may hold beyond Markdown. Each mark is a line of its own, in [[ ]]. */

export type Card =
  | { kind: 'match'; matchId: number }
  | { kind: 'fact'; matchId: number; key: string }
  | { kind: 'chances'; tournamentId: number; draw: DrawName };

export interface TextPicture {
  /** The hash of its content. */
  picture: string;
  width: number;
  height: number;
}

export type PlacedPicture = TextPicture & { kind: 'picture'; caption: string; credit: string };
export type Mark = Card | PlacedPicture;

/** `[Ann One](player:ann-one)` leads to her page for as long as she has one. */
export const PLAYER_SCHEME = 'player:';

export function readMark(line: string): Mark | null {
  const inside = /^\[\[(.*)\]\]$/.exec(line.trim())?.[1];
  if (!inside) return null;
  const [head = '', caption = '', credit = ''] = inside.split('|').map((part) => part.trim());
  const [word = '', id = '', detail = '', extra] = head.split(/\s+/);
  const kind = word.toLowerCase();
  if (extra) return null;
  if (kind === 'picture') {
    const [, width, height] = /^([1-9]\d{0,3})x([1-9]\d{0,3})$/.exec(detail) ?? [];
    if (!/^[0-9a-f]{20}$/.test(id) || !width) return null;
    return { kind, picture: id, width: Number(width), height: Number(height), caption, credit };
  }
  if (!/^\d{1,9}$/.test(id) || inside.includes('|')) return null;
  if (kind === 'match' && !detail) return { kind, matchId: Number(id) };
  if (kind === 'fact' && detail) return { kind, matchId: Number(id), key: detail };
  const isDraw = detail === 'men' || detail === 'women';
  return kind === 'chances' && isDraw ? { kind, tournamentId: Number(id), draw: detail } : null;
}

export function writeMark(mark: Mark): string {
  if (mark.kind === 'match') return `[[match ${mark.matchId}]]`;
  if (mark.kind === 'fact') return `[[fact ${mark.matchId} ${mark.key}]]`;
  if (mark.kind === 'chances') return `[[chances ${mark.tournamentId} ${mark.draw}]]`;
  const words = [mark.caption, mark.credit].map((text) => text.replaceAll('|', '/').trim());
  return `[[picture ${mark.picture} ${mark.width}x${mark.height} | ${words.join(' | ')}]]`;
}

/** Also finds those that are quoted as code, which does no harm and spares a parse. */
export function marksIn(text: string): Mark[] {
  if (!text.includes('[[')) return [];
  return text
    .split('\n')
    .flatMap((line) => readMark(line.slice(Math.max(0, line.indexOf('[[')))) ?? []);
}

export function picturesIn(text: string): string[] {
  return marksIn(text).flatMap((mark) => (mark.kind === 'picture' ? mark.picture : []));
}

interface Written {
  matches: Partial<Record<MatchText, string | null>>[];
  articles?: { body: string }[] | undefined;
}

export function textsIn({ matches, articles = [] }: Written): string[] {
  const ofMatches = MATCH_MARKDOWN.flatMap((name) => matches.map((match) => match[name] ?? ''));
  return [...ofMatches, ...articles.map(({ body }) => body)];
}

/** The key of a fact about one player ends with a colon and the player's id. */
export function mapFactKey(key: string, player: (id: string) => string): string {
  return key.replace(/:(.+)/, (_, id: string) => `:${player(id)}`);
}
