import { z } from 'zod';
import { maxOf, type Field, type Fields, type NameWith } from './field.ts';
import { clearable, httpsAddress, line, optionalText, webAddress, writing } from './values.ts';

type TextInRecord<Declared> = Declared extends { optional: true }
  ? z.ZodOptional<z.ZodString>
  : Declared extends { blank: '' }
    ? z.ZodString
    : typeof optionalText;
type TextInInput = z.ZodOptional<z.ZodType<string | null, string | null>>;

function textInRecord({ optional, blank, about }: Field): z.ZodType {
  const schema = optional ? z.string().optional() : blank === '' ? z.string() : optionalText;
  return about ? schema.describe(about) : schema;
}

function textInInput(field: Field): z.ZodType {
  if (field.text === 'address') return clearable(field.httpsOnly ? httpsAddress : webAddress);
  return clearable((field.text === 'markdown' ? writing : line)(maxOf(field)));
}

/** In the table's order, each field's own schema, else the one that its kind of text has. */
function shapeOf(table: Fields, own: z.ZodRawShape, ofText: (field: Field) => z.ZodType): object {
  const declared = Object.entries(table).flatMap(([name, field]) => {
    const schema = own[name] ?? (field.text && ofText(field));
    return schema ? [[name, schema]] : [];
  });
  return { ...Object.fromEntries(declared), ...own };
}

/** A record as the API gives it. Every field but a text needs a schema, and no other may have one. */
export function recordSchema<
  Table extends Fields,
  Own extends Record<Exclude<keyof Table, NameWith<Table, 'text'>>, z.ZodType>,
>(
  table: Table,
  own: Own & Record<Exclude<keyof Own, keyof Table>, never>,
): z.ZodObject<Own & { [Name in NameWith<Table, 'text'>]: TextInRecord<Table[Name]> }> {
  return z.object(shapeOf(table, own, textInRecord)) as never;
}

/** What a save takes: every text, and whatever has a schema here. */
export function inputSchema<Table extends Fields, Own extends z.ZodRawShape>(
  table: Table,
  own: Own,
): z.ZodObject<Own & Record<Exclude<NameWith<Table, 'text'>, keyof Own>, TextInInput>> {
  return z.object(shapeOf(table, own, textInInput)) as never;
}
