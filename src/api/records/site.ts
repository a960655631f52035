import { z } from 'zod';
import { HEX_COLOUR, readAccent } from '../../site/accent.ts';
import {
  clearable,
  line,
  optionalText,
  recordId,
  storedId,
  webAddress,
  writing,
} from '../fields/values.ts';
import { LIMITS } from '../limits.ts';
import { leadRecord } from './lead.ts';
import { signupForm } from './signup-form.ts';

const logoRecord = z.object({
  picture: z.string(),
  width: z.int(),
  height: z.int(),
  needs_ground: z
    .enum(['light', 'dark'])
    .optional()
    .describe('If it is see-through, and would be lost on the other ground'),
});
export type LogoRecord = z.infer<typeof logoRecord>;

/** Stored in one spelling, as it is written into styles. */
const colour = z
  .string()
  .trim()
  .regex(HEX_COLOUR, 'expected a colour such as #1e90ff')
  .overwrite((typed) => readAccent(typed) ?? typed);

export const siteRecord = z.object({
  name: z.string(),
  byline: z.string(),
  about: z.string().describe('Markdown'),
  contact: z.string().describe('Markdown'),
  signup_url: optionalText.describe('Where readers sign up for mail'),
  signup_form: signupForm.optional(),
  social_links: z.array(z.string()),
  accent: z.string().optional().describe('As `#rrggbb`, unless it is the default'),
  logo: logoRecord.optional(),
  current_tourn_id: storedId.nullable(),
  lead: leadRecord
    .optional()
    .describe('In a snapshot, the published piece that was chosen to lead'),
  is_pinned: z
    .literal(true)
    .optional()
    .describe('In a snapshot, if the owner chose the current one'),
  id_base: z
    .string()
    .optional()
    .describe("In a snapshot, the site's first public address, for ids in feeds and calendars"),
});
export type SiteRecord = z.infer<typeof siteRecord>;

export const siteSettings = siteRecord.omit({ lead: true, is_pinned: true, id_base: true }).extend({
  pinned_tourn_id: z.int().nullable().describe('When set, this is the current tournament'),
});
export type SiteSettings = z.infer<typeof siteSettings>;

export const siteInput = z.object({
  name: line().min(1).optional(),
  byline: clearable(line()),
  about: clearable(writing(LIMITS.writeUpCharacters)),
  contact: clearable(writing(LIMITS.writeUpCharacters)),
  signup_url: clearable(webAddress),
  social_links: clearable(
    z
      .array(webAddress)
      .refine(
        ({ length }) => length <= LIMITS.socialLinks,
        `There is room for ${LIMITS.socialLinks} social links. Take some out.`,
      ),
  ),
  accent: clearable(colour),
  pinned_tourn_id: clearable(recordId),
});
export type SiteInput = z.output<typeof siteInput>;
