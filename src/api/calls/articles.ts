import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import {
  articleInput,
  articleRecord,
  generatedArticle,
  generationOrder,
  trashedArticle,
} from '../records/article.ts';
import { byId, deleted, open, owned } from './declare.ts';

export const ARTICLES = {
  getArticles: open('GET', '/api/articles', {
    summary: 'The articles, newest first. Only the owner gets drafts',
    details: 'With `brief=1`, each `body` is left empty.',
    params: z.object({ brief: z.literal('1').optional() }),
    output: z.array(articleRecord),
  }),
  getArticle: open('GET', '/api/articles/:id', {
    summary: 'One article',
    params: byId,
    output: articleRecord,
  }),
  saveArticle: owned('POST', '/api/articles', {
    summary: 'Adds or updates an article',
    input: articleInput,
    output: articleRecord,
    stale: 'all but players',
    saves: 'article',
  }),
  deleteArticle: owned('DELETE', '/api/articles/:id', {
    summary: 'Moves an article to the trash',
    params: byId,
    output: deleted,
  }),
  saveArticlePicture: owned('POST', '/api/articles/:id/picture', {
    summary: "Sets an article's picture",
    details: 'The `version` stays.',
    params: byId,
    fileBytes: LIMITS.pictureBytes,
    output: articleRecord,
    saves: 'article',
  }),
  removeArticlePicture: owned('DELETE', '/api/articles/:id/picture', {
    summary: "Removes an article's picture",
    details: 'Its caption and credit go with it. The `version` stays.',
    params: byId,
    output: articleRecord,
    saves: 'article',
  }),
  draftArticle: owned('POST', '/api/article-drafts', {
    summary: "Computes a draw preview or a day's round-up, and saves nothing",
    input: generationOrder,
    output: generatedArticle,
    stale: 'nothing',
  }),
  getArticleTrash: owned('GET', '/api/article-trash', {
    summary: 'The deleted articles, newest first',
    output: z.array(trashedArticle),
  }),
  restoreArticle: owned('POST', '/api/article-trash/:id/restore', {
    summary: 'Brings an article back from the trash',
    details: 'It has the address that it had.',
    params: byId,
    output: articleRecord,
    saves: 'article',
  }),
  removeArticleFromTrash: owned('DELETE', '/api/article-trash/:id', {
    summary: 'Removes a deleted article for good',
    params: byId,
    output: deleted,
  }),
};
