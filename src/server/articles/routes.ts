import type { ArticleRecord, TrashedArticle } from '../../api/records/article.ts';
import { ApiError, noLongerThere } from '../../api/errors.ts';
import type { Store } from '../db/store.ts';
import { answerSaved, type Handlers } from '../http/handler.ts';
import { keepPicture } from '../pictures/keep-picture.ts';
import { setArticlePicture } from '../pictures/set-picture.ts';
import type { Services } from '../services.ts';
import { generateArticle } from './generated/generate-article.ts';
import { saveArticle } from './save.ts';

/** To a visitor, a draft is as missing as an article that never was. */
function articleAt({ articles }: Store, id: number, isOwner = true): ArticleRecord {
  const article = isOwner ? articles.get(id) : articles.getPublished(id);
  if (article) return article;
  const forPrograms = `No article has the id ${id}.`;
  throw new ApiError('not_found', noLongerThere('article'), { forPrograms });
}

function trashedArticleAt({ articles }: Store, id: number): TrashedArticle {
  const article = articles.inTrash().find((each) => each.id === id);
  if (article) return article;
  const forPrograms = `No article in the trash has the id ${id}.`;
  throw new ApiError('not_found', 'That article is no longer in the trash.', { forPrograms });
}

export function articleHandlers({ store, published }: Services): Handlers<'articles'> {
  const { articles } = store;
  const setPicture = (id: number, picture: string | null): Promise<ArticleRecord> =>
    store.write(() => setArticlePicture(store, articleAt(store, id), picture));

  return {
    getArticles: ({ isOwner }) => (isOwner ? articles.all() : articles.published()),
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

    saveArticlePicture: async ({ params, input }) =>
      setPicture(articleAt(store, params.id).id, await keepPicture(store, input, 'article')),
    removeArticlePicture: ({ params }) => setPicture(params.id, null),
  };
}
