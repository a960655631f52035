import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import { earlierWriteUp, firstDraft, staleWriteUp } from '../records/write-up.ts';
import { byId, number, owned } from './declare.ts';

export const WRITE_UPS = {
  getEarlierWriteUps: owned('GET', '/api/matches/:id/write-ups', {
    summary: "The texts that a match's write-up has had, newest first",
    params: byId,
    output: z.array(earlierWriteUp),
  }),
  getFirstDraft: owned('GET', '/api/matches/:id/first-draft', {
    summary: "A match's computed story, as the start of a write-up",
    details: 'The story is Markdown, and nothing is saved.',
    params: byId,
    output: firstDraft,
  }),
  getStaleWriteUps: owned('GET', '/api/write-ups/stale', {
    summary: `Up to ${LIMITS.staleWriteUps} write-ups whose facts have changed since they were saved`,
    details: 'Each lists as `changes` the results that were added, corrected or removed.',
    output: z.array(staleWriteUp),
    readsArchive: true,
  }),
  confirmWriteUps: owned('POST', '/api/write-ups/confirm', {
    summary: 'Says that write-ups are still right, and lists those left to check',
    input: z.object({ match_ids: z.array(number).max(500) }),
    output: z.array(staleWriteUp),
    readsArchive: true,
  }),
};
