import { z } from 'zod';
import { DRAFT_KINDS } from '../records/draft.ts';
import { file, number, open, owned } from './declare.ts';

const LINK = '/api/private-links/:kind/:id';
const params = z.object({ kind: z.enum(DRAFT_KINDS), id: number });
const output = z.object({
  path: z.string().nullable().describe("On the API's host, after the site's sub-path"),
});

export const PRIVATE_LINKS = {
  getPrivateLink: owned('GET', LINK, {
    summary: "A draft's private link, if it has one",
    details: '`kind` is `match` or `article`.',
    params,
    output,
  }),
  addPrivateLink: owned('POST', LINK, {
    summary: 'Gives a draft a private link, unless it has one',
    params,
    output,
    stale: 'all but players',
  }),
  withdrawPrivateLink: owned('DELETE', LINK, {
    summary: "Withdraws a draft's private link",
    params,
    output,
    stale: 'all but players',
  }),
  getDraftPage: open('GET', '/api/drafts/:token', {
    summary: 'The page that a private link shows',
    details: 'Once the draft is published, it redirects to the public page.',
    params: z.object({ token: z.string() }),
    output: file,
    isSameOrigin: true,
  }),
  getDraftPicture: open('GET', '/api/drafts/:token/:file', {
    summary: 'One size of a picture in that draft',
    params: z.object({ token: z.string(), file: z.string() }),
    output: file,
    isSameOrigin: true,
  }),
};
