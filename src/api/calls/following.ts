import { z } from 'zod';
import { dismissInput, followedPage, followInput, resultsInput } from '../records/followed-page.ts';
import { importReport } from '../records/import.ts';
import { byId, owned } from './declare.ts';

export const FOLLOWING = {
  getFollowedArticles: owned('GET', '/api/tournaments/:id/following', {
    summary: "A tournament's followed articles, with the results that await review",
    details: 'Each result is `new`, `disputed` or `dismissed`.',
    params: byId,
    output: z.array(followedPage),
  }),
  followArticle: owned('POST', '/api/following', {
    summary: 'Reads a wiki article, and follows it for a tournament',
    input: followInput,
    output: followedPage,
    saves: 'no record',
  }),
  unfollowArticle: owned('DELETE', '/api/following/:id', {
    summary: 'Stops following an article',
    params: byId,
    output: z.object({ id: z.int() }),
    saves: 'no record',
  }),
  checkArticle: owned('POST', '/api/following/:id/check', {
    summary: 'Reads a followed article now',
    params: byId,
    output: followedPage,
    saves: 'no record',
  }),
  confirmArticleResults: owned('POST', '/api/following/:id/confirm', {
    summary: 'Imports results as a review showed them, all or none',
    details:
      'Send each `result` as it was listed. If they cannot all be imported, the answer is 409.',
    params: byId,
    input: resultsInput,
    output: importReport,
  }),
  dismissArticleResults: owned('POST', '/api/following/:id/dismiss', {
    summary: "Sets an article's results aside, or brings them back",
    details: '`is_dismissed: false` brings them back.',
    params: byId,
    input: dismissInput,
    output: followedPage,
    saves: 'no record',
  }),
};
