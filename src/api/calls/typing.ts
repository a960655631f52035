import { z } from 'zod';
import { typingCopy, typingOutcome } from '../records/typing.ts';
import { owned } from './declare.ts';

export const TYPING = {
  getTyping: owned('GET', '/api/typing', {
    summary: 'The copies of unsaved typing, newest first',
    output: z.array(typingCopy),
  }),
  saveTyping: owned('POST', '/api/typing', {
    summary: 'Keeps or settles a copy of unsaved typing',
    details:
      'It raises no revision. A `serial` that has been passed is ignored, and a null `text` settles the copy.',
    input: typingCopy,
    output: typingOutcome,
    stale: 'nothing',
  }),
};
