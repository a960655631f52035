import type { RankingAddress, RankedPlayer, RankingRecord } from '../../../api/records/ranking.ts';
import { pointsIn } from '../../../squash/tour/rankings/read-figure.ts';
import { adminLink } from '../route.ts';

export interface TypedRow {
  id_name: string | null;
  rank: string;
  points: string;
}

/** By the player whom a row had, so that they outlast changes made elsewhere to other rows. Null takes it out. */
export type Corrections = Record<string, TypedRow | null>;

export const listLink = ({ draw, date }: RankingAddress): string =>
  adminLink('rankings', { id: `${draw}-${date}` });

/** Three places would be read back as thousands. */
const written = (points?: number): string => `${points ?? ''}`.replace(/\.\d{3}$/, '$&0');

/** The stored rows as corrected, below any that were added. */
export function rowsOf({ entries }: RankingRecord, corrections: Corrections): [string, TypedRow][] {
  const stored = new Map<string, TypedRow | null>(
    entries.map(({ id_name, rank, points }) => [
      id_name,
      { id_name, rank: `${rank}`, points: written(points) },
    ]),
  );
  const typed = Object.entries(corrections);
  const rows = new Map([...typed.filter(([key]) => !stored.has(key)), ...stored, ...typed]);
  return [...rows].flatMap(([key, row]): [string, TypedRow][] => (row ? [[key, row]] : []));
}

export function entriesOf(
  rows: [string, TypedRow][],
  nameOf: (idName: string) => string,
): RankedPlayer[] {
  if (rows.length === 0) throw new Error('No rows are left. Delete the list instead.');
  const entries = rows.map(([, { id_name, rank, points }]) => {
    if (!id_name) throw new Error('A row has no player. Choose one, or take the row out.');
    if (!/^[1-9]\d*$/.test(rank.trim()))
      throw new Error(`${nameOf(id_name)} needs a rank, such as 5.`);
    const entry = { id_name, rank: Number(rank) };
    if (!points.trim()) return entry;
    const read = pointsIn(points);
    if (read === undefined)
      throw new Error(`The points of ${nameOf(id_name)} must be a number, such as 12,345.`);
    return { ...entry, points: read };
  });
  // After a lost reply, a row that was added is among the stored ones too.
  return [...new Map(entries.map((entry) => [JSON.stringify(entry), entry])).values()];
}
