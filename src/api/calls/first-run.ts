import { firstRun } from '../records/first-run.ts';
import { owned } from './declare.ts';

export const FIRST_RUN = {
  getFirstRun: owned('GET', '/api/first-run', {
    summary: 'Whether the first-run screen is still to come',
    details: '`starter_import_id` is the import to undo for an empty site.',
    output: firstRun,
  }),
  endFirstRun: owned('DELETE', '/api/first-run', {
    summary: 'Ends the first-run screen for good',
    output: firstRun,
  }),
};
