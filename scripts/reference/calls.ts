import { readFileSync } from 'node:fs';
import type { z } from 'zod';
import { CALLS, FEATURES } from '../../src/api/calls.ts';
import { bodyLimit, type Call } from '../../src/api/calls/declare.ts';
import { LIMITS } from '../../src/api/limits.ts';
import { sizeInWords } from '../../src/server/http/body.ts';
import { jsonSchema } from '../../src/server/http/openapi.ts';
import { YEARS } from '../../src/squash/time/years.ts';
import { code, inWords, table } from './markdown.ts';

type Schema = z.core.JSONSchema.JSONSchema;

/** The inputs whose fields get a table. */
const RECORDS = {
  Player: CALLS.savePlayer.input,
  Tournament: CALLS.saveTournament.input,
  Match: CALLS.saveMatch.input,
  Article: CALLS.saveArticle.input,
};

function fieldNames({ properties = {}, required = [] }: Schema): string {
  return Object.keys(properties)
    .map((name) => code(required.includes(name) ? name : `${name}?`))
    .join(', ');
}

function callEntry(call: Call): string {
  const { method, path, who, summary, details, params, input, fileBytes } = call;
  const query = Object.keys(params?.shape ?? {}).filter(
    (key) => !path.split('/').includes(`:${key}`),
  );
  const record = Object.entries(RECORDS).find(([, schema]) => schema === input)?.[0];
  const fields = record
    ? `[${record}](#${record.toLowerCase()})`
    : input && fieldNames(jsonSchema(input));
  const sentences = [
    `- **${code(`${method} ${path.replace(/:(\w+)/g, '{$1}')}`)}** (${who}). ${summary}.`,
    details,
    call.writes && 'It counts as a write.',
    query.length > 0 && `Query: ${query.map(code).join(', ')}.`,
    fields && `Body: ${fields}.`,
    fileBytes && `Body: a file of up to ${sizeInWords(bodyLimit(call))}.`,
    call.answersWhileHeld && 'It answers visitors during a hold.',
  ];
  return sentences.filter(Boolean).join(' ');
}

function kindOf(schema: Schema): string {
  const { anyOf, enum: choices, type, maxLength, items, properties } = schema;
  if (anyOf)
    return anyOf
      .filter((each) => each.type !== 'null')
      .map(kindOf)
      .join(' or ');
  if (choices) return choices.map((choice) => code(`${choice}`)).join(', ');
  if ('const' in schema) return code(`${schema.const}`);
  if (properties) return `{${fieldNames(schema)}}`;
  if (items) return `list of ${kindOf(items as Schema)}`;
  return maxLength ? `text, up to ${maxLength.toLocaleString('en')}` : `${type ?? 'any'}`;
}

function recordSection([name, input]: [string, z.ZodType]): string[] {
  const { description, properties = {} } = jsonSchema(input);
  const rows = Object.entries(properties as Record<string, Schema>).map(([field, schema]) => [
    code(field),
    kindOf(schema),
    schema.description ?? schema.anyOf?.[0]?.description ?? '',
  ]);
  return [
    `### ${name}`,
    description ? `${description}.` : '',
    table(['Field', 'Holds', 'Notes'], rows),
  ];
}

/** Each limit is named by its comment, which thus costs browsers nothing. */
function limitRows(): string[][] {
  const source = readFileSync(new URL('../../src/api/limits.ts', import.meta.url), 'utf8');
  return Object.entries(LIMITS).map(([name, value]) => [
    new RegExp(`/\\*\\* (.*)\\. \\*/\\s+${name}:`).exec(source)?.[1] ?? inWords(name),
    name.endsWith('Bytes') ? sizeInWords(value) : value.toLocaleString('en'),
  ]);
}

export const callsPage = (): string[] => [
  '# Calls',
  '[The API](api.md) explains logging in and errors, and `/api/openapi.json` describes every field of every call and answer. A field marked `?` may be left out.',
  ...Object.entries(FEATURES).flatMap(([feature, calls]) => [
    `## ${inWords(feature)}`,
    Object.values<Call>(calls).map(callEntry).join('\n'),
  ]),
  '## Records',
  ...Object.entries(RECORDS).flatMap(recordSection),
  '## Limits',
  table(
    ['What', 'Limit'],
    [...limitRows(), ['The year of a new date', `${YEARS.first} to ${YEARS.last}`]],
  ),
];
