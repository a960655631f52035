import { z } from 'zod';
import {
  correctionInput,
  correctionRecord,
  errorInput,
  errorLogRecord,
} from '../records/message.ts';
import { byId, deleted, open, owned, PSERVICE } from './declare.ts';

export const MESSAGES = {
  addCorrection: open('POST', `${PSERVICE}/improStatement/add`, {
    summary: "Sends a reader's correction to the owner's inbox",
    details:
      'Name a written statement by `statement_id`, or a computed one by its words in `fact`.',
    input: correctionInput,
    output: correctionRecord,
    answersWhileHeld: true,
  }),
  addError: open('POST', `${PSERVICE}/errorLog/add`, {
    summary: 'Adds to the error log',
    input: errorInput,
    output: errorLogRecord,
    answersWhileHeld: true,
  }),
  getErrorLog: owned('GET', `${PSERVICE}/errorLog`, {
    summary: 'The error log, newest first',
    output: z.array(errorLogRecord),
  }),
  getCorrections: owned('GET', '/api/corrections', {
    summary: "Readers' corrections, newest first",
    output: z.array(correctionRecord),
  }),
  removeCorrection: owned('DELETE', '/api/corrections/:id', {
    summary: 'Removes a correction',
    params: byId,
    output: deleted,
  }),
};
