import { file, owned } from './declare.ts';

export const EXPORTS = {
  exportMatches: owned('GET', '/api/export/matches.csv', {
    summary: 'Every match, as CSV that import reads back',
    output: file,
  }),
  exportArchive: owned('GET', '/api/export/archive.json', {
    summary: 'The whole archive as JSON, drafts included',
    output: file,
  }),
};
