import { blankOf, type Field, type Fields } from '../../api/fields/field.ts';

export type Cell = string | number | null;
type Values = Record<string, unknown>;

/** How a record of declared fields lies in its table. */
export interface Layout<Stored> {
  /** The columns that a save writes. */
  columns: string[];
  /** SQL that inserts a row by named values, or replaces those of the row with its key. */
  upsert: (table: string, key: string) => string;
  toRow: (fields: object) => Record<string, Cell>;
  /** Reads declared fields alone, so a column that nobody declared goes no further. */
  toRecord: (row: object) => Stored;
}

export const columnOf = (name: string, { column, within }: Field): string =>
  within ?? column ?? name;

function toCell(value: unknown, { storedAs, nullIfBlank }: Field): Cell {
  if (value === null || value === undefined || (nullIfBlank && !value)) return null;
  if (storedAs === 'json') return JSON.stringify(value);
  return storedAs === 'flag' ? Number(value) : (value as Cell);
}

function fromCell(cell: unknown, field: Field): unknown {
  if (cell === null || cell === undefined) return blankOf(field);
  if (field.storedAs === 'json') return JSON.parse(cell as string);
  return field.storedAs === 'flag' ? Boolean(cell) : cell;
}

/** Copying an object of the final shape is far quicker than growing one key by key. */
const shapeWith = (keys: string[]): Record<string, null> => ({
  ...Object.fromEntries(keys.map((key) => [key, null])),
});

/** `otherColumns` are those that the caller fills, as it does the derived fields that no row has. */
export function layoutOf<Stored>(table: Fields, otherColumns: string[] = []): Layout<Stored> {
  // With one shape for all, the loops below stay quick.
  const fields = Object.entries(table).map(([name, field]) => {
    const { storedAs, nullIfBlank, blank, optional, within, derived } = field;
    const column = columnOf(name, field);
    return { name, column, storedAs, nullIfBlank, blank, optional, within, derived };
  });
  const written = fields.filter(({ derived }) => !derived);
  const columns = [...new Set(written.map(({ column }) => column)), ...otherColumns];
  const blankRow = shapeWith(columns);
  const blankRecord = shapeWith(fields.flatMap(({ name, optional }) => (optional ? [] : name)));
  const shared = (cell: unknown): Values => JSON.parse((cell as string | null) ?? '{}') as Values;

  return {
    columns,
    upsert(table, key) {
      const names = [...new Set([key, ...columns])];
      const changes = columns.filter((name) => name !== key).map((name) => `${name} = :${name}`);
      return `INSERT INTO ${table} (${names.join()}) VALUES (:${names.join(', :')})
        ON CONFLICT DO UPDATE SET ${changes.join()}`;
    },
    toRow(values) {
      const row: Record<string, Cell> = { ...blankRow };
      for (const field of written) {
        const { name, column, within } = field;
        const value = (values as Values)[name];
        if (!within) row[column] = toCell(value, field);
        else if (value) row[column] = JSON.stringify({ ...shared(row[column]), [name]: value });
      }
      return row;
    },
    toRecord(row) {
      const record: Values = { ...blankRecord };
      for (const field of fields) {
        const cell = (row as Values)[field.column];
        const value = field.within && cell ? shared(cell)[field.name] : fromCell(cell, field);
        if (value !== undefined) record[field.name] = value;
      }
      return record as Stored;
    },
  };
}
