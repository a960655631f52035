import { z } from 'zod';
import { statementRecord, statementsInput } from '../records/statement.ts';
import { number, open, owned, SERVICE } from './declare.ts';

export const STATEMENTS = {
  saveStatements: owned('POST', `${SERVICE}/statements/add`, {
    summary: "Adds, updates, reorders, removes or hides a match's statements",
    details:
      'A new one needs `text`, and may have a `subject` (an `id_name`) and `evidence` (match ids).',
    input: statementsInput,
    output: z.array(statementRecord),
    readsArchive: true,
    stale: 'all but players',
    saves: 'statements',
  }),
  getMatchStatements: open('GET', `${SERVICE}/getMatchStatements/:matchId`, {
    summary: "A match's written statements, then its computed ones",
    params: z.object({ matchId: number }),
    output: z.array(statementRecord),
    readsArchive: true,
  }),
};
