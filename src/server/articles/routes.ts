import type { TrashedArticle } from '../../api/records/article.ts';
import { ApiError } from '../../api/errors.ts';
import type { Store } from '../db/store.ts';
import { answerSaved, type Handlers } from '../http/handler.ts';
import { uploadPicture } from '../pictures/keep-picture.ts';
import { setPicture } from '../pictures/set-picture.ts';
import type { Services } from '../services.ts';
import { articleAt } from './article-at.ts';
import { generateArticle } from './generated/generate-article.ts';
import { saveArticle } from './save.ts';

function trashedArticleAt({ articles }: Store, id: number): TrashedArticle {
  const article = articles.inTrash().find((each) => each.id === id);
  if (article) return article;
  const forPrograms = `No article in the trash has the id ${id}.`;
  throw new ApiError('not_found', 'That article is no longer in the trash.', { forPrograms });
}

export function articleHandlers({ store, published }: Services): Handlers<'articles'> {
  const { articles } = store;

  return {
    getArticles({ params, isOwner }) {
      const listed = isOwner ? articles.all() : articles.published();
      return params.brief
        ? listed.map(({ origin: _, ...rest }) => ({ ...rest, body: '' }))
        : listed;
    },
    getArticle: ({ params, isOwner }) => articleAt(store, params.id, isOwner),
    saveArticle: async ({ input, c }) =>
      answerSaved(c, await store.write(() => saveArticle(store, input))),

    async draftArticle({ input }) {
      await published.ready();
      return generateArticle(published.archive(), input);
    },

    async deleteArticle({ params: { id } }) {
      await store.write(() => articles.moveToTrash(articleAt(store, id).id, store.now()));
      return { id, deleted: true };
    },
    getArticleTrash: () => articles.inTrash(),
    restoreArticle: ({ params }) =>
      store.write(() => articles.restore(trashedArticleAt(store, params.id).id)),
    async removeArticleFromTrash({ params: { id } }) {
      await store.write(() => articles.remove(trashedArticleAt(store, id).id));
      return { id, deleted: true };
    },

    saveArticlePicture: ({ params, input }) =>
      uploadPicture(store, () => articleAt(store, params.id), input, 'article'),
    removeArticlePicture: ({ params }) =>
      store.write(() => setPicture(store, articleAt(store, params.id), null)),
  };
}
