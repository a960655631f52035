import { z } from 'zod';
import { badField } from '../../api/errors.ts';
import { withinEdits } from '../../squash/names.ts';

/** Shorter names are too easily one letter from another word. */
const SHORTEST_NAME = 5;

/**
 * Unknown fields are ignored, so that a record can be sent back as it was read. But ignoring
 * `Draft` or `sumary` would publish a draft, or lose a write-up.
 */
export function refuseMisspeltFields(schema: z.ZodType, body: unknown): void {
  if (!(schema instanceof z.ZodObject) || typeof body !== 'object' || body === null) return;
  const known = Object.keys(schema.shape);
  for (const given of Object.keys(body).filter((key) => !known.includes(key))) {
    const meant = known.find((key) =>
      withinEdits(given.toLowerCase(), key.toLowerCase(), key.length < SHORTEST_NAME ? 0 : 1),
    );
    if (meant && !(meant in body)) {
      throw badField(given, `There is no field "${given}". Did you mean "${meant}"?`);
    }
  }
}
