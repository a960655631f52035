import { ApiError } from '../../api/errors.ts';
import type { FollowedPage } from '../../api/records/followed-page.ts';
import type { Handlers } from '../http/handler.ts';
import type { Services } from '../services.ts';
import { checkArticle, followArticle } from './follow.ts';
import { confirmResults, dismissResults, reviewPage } from './review.ts';
import type { Followed } from './table.ts';

export function followHandlers(services: Services): Handlers<'following'> {
  const { store } = services;

  function followedAt(id: number): Followed {
    const followed = store.followedPages.get(id);
    if (followed) return followed;
    const forPrograms = `No followed article has the id ${id}.`;
    throw new ApiError('not_found', 'That article is no longer followed.', { forPrograms });
  }

  const review = (id: number): Promise<FollowedPage> =>
    store.exclusive(() => reviewPage(store, followedAt(id)));

  return {
    getFollowedArticles: ({ params }) =>
      store.exclusive(() =>
        store.followedPages.ofTournament(params.id).map((each) => reviewPage(store, each)),
      ),
    followArticle: async ({ input }) => review(await followArticle(services, input)),
    unfollowArticle: ({ params: { id } }) =>
      store.write(() => {
        store.followedPages.remove(followedAt(id).id);
        return { id };
      }),
    checkArticle: async ({ params }) => {
      await checkArticle(services, followedAt(params.id));
      return review(params.id);
    },
    confirmArticleResults: ({ params, input }) =>
      store.exclusive(() => confirmResults(store, followedAt(params.id), input.results)),
    dismissArticleResults: async ({ params, input }) => {
      await store.write(() =>
        dismissResults(store, followedAt(params.id), input.results, input.is_dismissed),
      );
      return review(params.id);
    },
  };
}
