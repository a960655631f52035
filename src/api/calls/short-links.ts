import { z } from 'zod';
import { line } from '../fields/values.ts';
import { open, PSERVICE } from './declare.ts';

export const SHORT_LINKS = {
  getUniqueLink: open('POST', `${PSERVICE}/getUniqueLinkViaUrl`, {
    summary: 'The short link to a page of this site',
    details: 'The link lasts when the page changes its address.',
    input: z.object({ urlAddress: line(2_000).min(1) }),
    output: z.object({ link: z.string() }),
    answersWhileHeld: true,
  }),
};
