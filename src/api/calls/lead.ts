import { leadInput, leadState } from '../records/lead.ts';
import { owned } from './declare.ts';

export const LEAD = {
  getLead: owned('GET', '/api/lead', {
    summary: 'The article or preview that was chosen to lead the home page, if any',
    output: leadState,
  }),
  saveLead: owned('POST', '/api/lead', {
    summary: 'Leads the home page with an article or a preview until a moment',
    details: 'It takes the place of any other.',
    input: leadInput,
    output: leadState,
  }),
  endLead: owned('DELETE', '/api/lead', {
    summary: 'Lets the home page choose its own lead again',
    output: leadState,
  }),
};
