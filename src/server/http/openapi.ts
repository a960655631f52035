import { z } from 'zod';
import { CALLS } from '../../api/calls.ts';
import type { Call } from '../../api/calls/declare.ts';
import { ERROR_STATUSES } from '../../api/errors.ts';
import { refusedLine } from '../../api/records/question.ts';
import { CSRF_HEADER } from '../../api/routes/route.ts';

const errorSchema = z.object({
  error: z.object({
    code: z.enum(Object.keys(ERROR_STATUSES)),
    message: z.string(),
    field: z.string().optional(),
    plain: z.string().optional().describe('What to show a person, if not the message'),
  }),
  problems: z.array(refusedLine).optional(),
});

export function jsonSchema(schema: z.ZodType): z.core.JSONSchema.JSONSchema {
  const { $schema, ...rest } = z.toJSONSchema(schema, {
    unrepresentable: 'any',
    // Unknown fields are ignored, and a later version may add some.
    override: ({ jsonSchema: part }) => {
      if (part.additionalProperties === false) delete part.additionalProperties;
    },
  });
  return rest;
}

const asJson = (schema: object): object => ({ 'application/json': { schema } });

function requestBody({ input, fileBytes }: Call): object | undefined {
  if (fileBytes) return { required: true, content: { 'application/octet-stream': {} } };
  return input && { required: true, content: asJson(jsonSchema(input)) };
}

function operation(name: string, call: Call): object {
  const { path, who } = call;
  return {
    operationId: name,
    summary: call.summary,
    description: call.details,
    security: who === 'owner' ? [{ ownerKey: [] }, { csrfHeader: [] }] : [],
    parameters: Object.entries(call.params?.shape ?? {}).map(([key, value]) => {
      const required = path.split('/').includes(`:${key}`);
      return { name: key, in: required ? 'path' : 'query', required, schema: jsonSchema(value) };
    }),
    requestBody: requestBody(call),
    responses: {
      '2XX': { description: 'Done', content: asJson(jsonSchema(call.output)) },
      default: { description: 'Refused', content: asJson({ $ref: '#/components/schemas/Error' }) },
    },
  };
}

export function describeApi(): Record<string, unknown> {
  const paths: Record<string, Record<string, object>> = {};
  for (const [name, call] of Object.entries(CALLS)) {
    const methods = (paths[call.path.replace(/:(\w+)/g, '{$1}')] ??= {});
    methods[call.method.toLowerCase()] = operation(name, call);
  }
  const csrfHeader = {
    type: 'apiKey',
    in: 'header',
    name: CSRF_HEADER,
    description: 'Any value, sent with the cookie from POST /api/session. Reads do without it.',
  };
  return {
    openapi: '3.1.0',
    info: { title: 'Squash Previews', version: '1' },
    paths,
    components: {
      schemas: { Error: jsonSchema(errorSchema) },
      securitySchemes: { ownerKey: { type: 'http', scheme: 'bearer' }, csrfHeader },
    },
  };
}
