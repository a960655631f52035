import { z } from 'zod';
import { HANDS } from '../../squash/players/biography.ts';
import { line, optionalText } from '../fields/values.ts';
import { pictureCreditRecord } from './picture.ts';

export const wikiPerson = z.object({
  title: z.string().describe('Of their article'),
  wikipedia_url: optionalText,
  description: optionalText,
  country: optionalText.describe('Its name'),
  born: optionalText.describe('YYYY-MM-DD, if known to the day'),
  birth_year: z.int().nullable(),
  height_cm: z.int().nullable(),
  hand: z.enum(HANDS).nullable(),
  photo: optionalText.describe('A file of Commons, whose licence is not yet checked'),
  notes: z.array(z.string()).describe('What was too vague or disputed to offer'),
});
export type WikiPerson = z.infer<typeof wikiPerson>;

export const wikiSearch = z.object({
  search: line(2_000).min(1).describe("A name, or an article's address"),
});

export const commonsFile = z.object({
  // A bar would ask for several files, and no name has one.
  photo: line(255).regex(/^[^|]+$/, 'expected the name of one file of Commons'),
});

export const wikiPhoto = z.object({
  credit: pictureCreditRecord,
  preview: z.string().describe('A small copy, as a data: address'),
});
export type WikiPhoto = z.infer<typeof wikiPhoto>;
