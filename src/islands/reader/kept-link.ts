import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { href } from '../../site/paths.ts';
import { idPathOf } from '../../site/short-links.ts';
import type { ReaderPick } from './kept.ts';

/** All that a reader keeps: picks by match id, and the ids of the players whom they follow. */
export interface Belongings {
  picks: Map<string, ReaderPick>;
  follows: string[];
}

/** A fragment is sent to no server. */
export const LINK_PREFIX = '#kept=';

/** Room for about 20,000 picks, and more than a browser would store beside them. */
const MOST_BYTES = 2_000_000;

/** With no address, so that a link can lead nowhere but to the match's own preview. */
type PickRow = [matchId: string, winnerId: string, loserId: string, at: string, words: string];

function isPickRow(row: unknown): row is PickRow {
  if (!Array.isArray(row) || row.length !== 5) return false;
  if (!row.every((cell) => typeof cell === 'string' && cell)) return false;
  // A pick with no time could never be found late.
  return /^\d{1,9}$/.test(row[0]) && !Number.isNaN(Date.parse(row[3]));
}

/** Deflate has none, and one changed letter could otherwise change a pick or its time. */
const checksumOf = (text: string): string =>
  [...text].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) >>> 0, 0).toString(36);

export function fragmentOf({ picks, follows }: Belongings): string {
  const rows = [...picks]
    .map(([id, pick]) => [id, pick?.winnerId, pick?.loserId, pick?.at, pick?.words])
    .filter(isPickRow);
  const packed = btoa(strFromU8(deflateSync(strToU8(JSON.stringify([rows, follows]))), true));
  const text = packed.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `${LINK_PREFIX}${text}.${checksumOf(text)}`;
}

/** Null if it is damaged in any way. Punctuation that a message put after it is no damage. */
export function readFragment(fragment: string): Belongings | null {
  const [, text = '', checksum] = /^([\w-]+)\.(\w+)/.exec(fragment.slice(LINK_PREFIX.length)) ?? [];
  if (checksum !== checksumOf(text)) return null;
  try {
    const packed = strToU8(atob(text.replaceAll('-', '+').replaceAll('_', '/')), true);
    const json = strFromU8(inflateSync(packed, { out: new Uint8Array(MOST_BYTES) }));
    const [rows, follows] = JSON.parse(json) as [unknown[], unknown[]];
    if (!rows.every(isPickRow) || !follows.every((id) => typeof id === 'string')) return null;
    const picks = rows.map(([id, winnerId, loserId, at, words]): [string, ReaderPick] => {
      const url = href(idPathOf({ kind: 'match', id: Number(id) }));
      return [id, { winnerId, loserId, at, words, url }];
    });
    return { picks: new Map(picks), follows };
  } catch {
    return null;
  }
}

/** What a link would add to a browser. Where both have picked a match, the browser's pick stays. */
export function newsIn(link: Belongings, own: Belongings): Belongings & { clashes: ReaderPick[] } {
  const picks = [...link.picks];
  return {
    picks: new Map(picks.filter(([id]) => !own.picks.get(id))),
    follows: link.follows.filter((id) => !own.follows.includes(id)),
    clashes: picks.flatMap(([id, pick]) =>
      (own.picks.get(id) ?? pick).winnerId === pick.winnerId ? [] : pick,
    ),
  };
}
