import { z } from 'zod';
import { line } from '../fields/values.ts';
import { LIMITS } from '../limits.ts';

const fieldName = line().min(1);

/** All that is kept of a mail service's form. */
export const signupForm = z
  .object({
    action: z.url({ protocol: /^https$/ }).describe('Where a reader’s browser sends it'),
    method: z.enum(['post', 'get']),
    email_field: fieldName.describe('The name under which the reader’s address is sent'),
    fields: z
      .array(z.object({ name: fieldName, value: line(LIMITS.signupFormCharacters) }))
      .describe('Sent with it, unseen'),
  })
  .refine((form) => JSON.stringify(form).length <= LIMITS.signupFormCharacters, {
    error: `expected at most ${LIMITS.signupFormCharacters} characters`,
  });
export type SignupForm = z.infer<typeof signupForm>;

export const pastedSignupForm = z.object({
  form_code: z.string().max(LIMITS.pastedFormCharacters).describe('HTML, which is not kept'),
});
