/*
 * What can be declared of a record's field. A declaration is plain data, so that browsers can read
 * it without zod; `schemas.ts` turns it into schemas, and `server/db/columns.ts` into SQL columns.
 */

import { LIMITS } from '../limits.ts';

export interface Field {
  /** When visitors see it: always, or once its match is no draft. Left out, they never do. */
  public?: 'always' | 'published';
  /** Its name on screen. */
  label?: string;
  /** What a refusal calls it, if not "the" and its label. */
  words?: string;
  /** What it holds while there is nothing to hold, if not null. */
  blank?: '' | false;
  /** While blank it is left out of the record. */
  optional?: true;

  /** Its column, if not of the same name. */
  column?: string;
  /** The column of JSON that it shares with other optional fields. */
  within?: string;
  /** How its column holds it, if not as it is. */
  storedAs?: 'json' | 'flag';
  /** Its column holds NULL in place of a blank '' or false. */
  nullIfBlank?: true;
  /** No save writes it: the database or a read works it out. */
  derived?: true;

  /** For a text, whose schemas and saving follow from this. Any other field has its own. */
  text?: 'line' | 'markdown' | 'address';
  /** For an address that may not start with http://. */
  httpsOnly?: true;
  /** The most characters, if not the usual for its kind of text. */
  max?: number;
  /** For the API's description. */
  about?: string;
}

export type Fields = Record<string, Field>;

export const PUBLIC = { public: 'always' } as const;
export const DERIVED = { ...PUBLIC, derived: true } as const;

/** The names of the fields that declare a trait. */
export type NameWith<Table, Trait extends string> = {
  [Name in keyof Table & string]: Trait extends keyof Table[Name] ? Name : never;
}[keyof Table & string];

export function namesWith<Table extends Fields, Trait extends string>(
  table: Table,
  trait: Trait,
): NameWith<Table, Trait>[] {
  const named = Object.entries(table).filter(([, field]) => trait in field);
  return named.map(([name]) => name as NameWith<Table, Trait>);
}

/** An object with a value for each name. */
export function byName<Name extends string, Value>(
  names: readonly Name[],
  valueOf: (name: Name) => Value,
): Record<Name, Value> {
  return Object.fromEntries(names.map((name) => [name, valueOf(name)])) as Record<Name, Value>;
}

export function blankOf({ optional, blank }: Field): '' | false | null | undefined {
  return optional ? undefined : (blank ?? null);
}

/** Makes the function that blanks whatever visitors may not see of a record. */
export function visitorsView(
  table: Fields,
  state: 'published' | 'draft' = 'published',
): <Stored extends object>(record: Stored) => Stored {
  const hidden = Object.entries(table).filter(
    ([, field]) => field.public !== 'always' && field.public !== state,
  );
  const blanks = Object.fromEntries(hidden.map(([name, field]) => [name, blankOf(field)]));
  return (record) => (hidden.length > 0 ? { ...record, ...blanks } : record);
}

/** A record's texts after a save, which keeps those that it does not send. */
export function textsAfterSave<Name extends string, Stored extends Partial<Record<Name, unknown>>>(
  table: Record<NoInfer<Name>, Field>,
  names: Name[],
  input: Partial<Record<NoInfer<Name>, unknown>>,
  stored: Stored | undefined,
): Pick<Stored, Name> {
  const texts: Record<string, unknown> = {};
  for (const name of names) {
    const text = (input[name] === undefined ? stored?.[name] : input[name]) ?? blankOf(table[name]);
    if (text !== undefined) texts[name] = text;
  }
  return texts as Pick<Stored, Name>;
}

/** The most characters that a text may have. */
export function maxOf({ text, max }: Field): number {
  return max ?? (text === 'markdown' ? LIMITS.cellCharacters : LIMITS.nameCharacters);
}
