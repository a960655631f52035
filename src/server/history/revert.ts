import { isDeepStrictEqual } from 'node:util';
import type { Row } from './rows.ts';

export interface Versions {
  /** Before the entry. */
  earlier: Row;
  /** As the entry left it. */
  later: Row;
  present: Row;
}

export interface Reverted {
  row: Row;
  /** False if an edit was in the way of some part. */
  isWhole: boolean;
}

/** Columns of JSON whose fields go back one by one, and those whose items do. */
const OF_FIELDS = ['life', 'billing'];
const OF_ITEMS = ['aliases', 'former_ids', 'earlier_records'];

export const parsed = <Value>(cell: Row[string], blank: Value): Value =>
  typeof cell === 'string' ? (JSON.parse(cell) as Value) : blank;

/** The order of keys in a cell of JSON is no difference. */
function isSame(a: unknown, b: unknown): boolean {
  if (isDeepStrictEqual(a ?? null, b ?? null)) return true;
  if (![a, b].every((cell) => typeof cell === 'string' && /^[[{]/.test(cell))) return false;
  try {
    return isDeepStrictEqual(JSON.parse(a as string), JSON.parse(b as string));
  } catch {
    return false;
  }
}

export function differences(a: Row, b: Row): string[] {
  return Object.keys({ ...a, ...b }).filter((column) => !isSame(a[column], b[column]));
}

function revertFields(column: string, { earlier, later, present }: Versions): Reverted {
  const fields = (row: Row): Row => parsed(row[column], {});
  const inner = revert({
    earlier: fields(earlier),
    later: fields(later),
    present: fields(present),
  });
  const text = JSON.stringify(inner.row);
  return { row: { [column]: text === '{}' ? null : text }, isWhole: inner.isWhole };
}

function revertItems(column: string, { earlier, later, present }: Versions): Row[string] {
  const items = (row: Row): Set<string> =>
    new Set(parsed<unknown[]>(row[column], []).map((item) => JSON.stringify(item)));
  const [before, after] = [items(earlier), items(later)];
  const left = items(present).difference(after.difference(before)).union(before.difference(after));
  return left.size > 0 || earlier[column] ? `[${[...left].join()}]` : null;
}

/**
 * Takes back what an entry changed in a row, but for the columns that were edited afterwards.
 * The columns of a group make sense only together, so all of them go back or none.
 */
export function revert(versions: Versions, groups: string[][] = []): Reverted {
  const { earlier, later, present } = versions;
  const [changed, edited] = [differences(earlier, later), differences(later, present)];
  const unlike = differences(earlier, present);
  const row = { ...present };
  let isWhole = true;
  for (const column of changed.filter((each) => unlike.includes(each))) {
    const group = groups.find((each) => each.includes(column)) ?? [column];
    if (!group.some((each) => edited.includes(each))) row[column] = earlier[column];
    else if (OF_ITEMS.includes(column)) row[column] = revertItems(column, versions);
    else if (OF_FIELDS.includes(column)) {
      const inner = revertFields(column, versions);
      Object.assign(row, inner.row);
      isWhole &&= inner.isWhole;
    } else isWhole = false;
  }
  return { row, isWhole };
}
