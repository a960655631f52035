import { badField } from '../../api/errors.ts';
import type { DrawName } from '../../squash/model.ts';
import * as cells from './cells.ts';

/** `dry_run` saves nothing; the others supply what a row lacks. */
export interface ImportOptions {
  tourn_id?: number | undefined;
  round?: string | undefined;
  date?: string | undefined;
  draw?: DrawName | undefined;
  dry_run?: boolean | undefined;
}

const yesOrNo: cells.CellReader<boolean> = {
  expected: '1 or 0',
  read: (text) => (/^(1|0|true|false)$/i.test(text) ? /^(1|true)$/i.test(text) : null),
};

export function readOptions(query: Record<string, string>): ImportOptions {
  const read = <Value>(field: string, reader: cells.CellReader<Value>): Value | undefined => {
    const text = query[field]?.trim();
    const value = text ? reader.read(text) : undefined;
    if (value !== null) return value;
    throw badField(field, `${field}: expected ${reader.expected}; received "${text}".`);
  };
  return {
    tourn_id: read('tourn_id', cells.tournamentId),
    round: read('round', cells.round),
    date: read('date', cells.day),
    draw: read('draw', cells.draw),
    // A bare `?dry_run` is a wish to save nothing.
    dry_run: read('dry_run', yesOrNo) ?? query.dry_run !== undefined,
  };
}
