import { z } from 'zod';
import { rankingAddress, rankingInput, rankingSummary, storedRanking } from '../records/ranking.ts';
import { number, open, owned } from './declare.ts';

export const RANKINGS = {
  getRankings: open('GET', '/api/rankings', {
    summary: 'The world ranking lists, newest first, without their entries',
    output: z.array(rankingSummary),
  }),
  getRanking: open('GET', '/api/rankings/:draw/:date', {
    summary: 'One ranking list',
    params: rankingAddress,
    output: storedRanking,
  }),
  saveRanking: owned('POST', '/api/rankings', {
    summary: 'Adds or corrects a ranking list',
    input: rankingInput,
    output: storedRanking,
  }),
  deleteRanking: owned('DELETE', '/api/rankings/:draw/:date', {
    summary: 'Deletes a ranking list; with version, only if it has not changed since',
    params: rankingAddress.extend({ version: number.optional() }),
    output: rankingAddress.extend({ deleted: z.literal(true) }),
  }),
};
