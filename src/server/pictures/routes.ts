import type { Store } from '../db/store.ts';
import type { Handlers } from '../http/handler.ts';
import { playerAt } from '../players/delete.ts';
import { hasLivePicture } from '../publishing/live-release.ts';
import type { Services } from '../services.ts';
import { tournamentAt } from '../tournaments/delete.ts';
import { checkUpload } from './check-upload.ts';
import { keepPicture } from './keep-picture.ts';
import { makeTextSizes } from './make-sizes.ts';
import { storePictureFiles } from './picture-folder.ts';
import { restorePicture, setPlayerPicture, setTournamentPicture } from './set-picture.ts';
import { noSuchPicture, pictureOfFile, sendPicture } from './send-picture.ts';

/** Whether a record or a text that visitors can read has it. */
function isPublished(store: Store, picture: string): boolean {
  const hidden = store.listings.hidden();
  return (
    store.players.idsWithPicture(picture).some((idName) => !hidden.has(idName)) ||
    store.site.get().logo?.picture === picture ||
    store.tournaments.hasPicture(picture) ||
    store.articles.withPicture(picture).some(({ draft }) => !draft) ||
    [store.articles, store.matches].some((table) => table.publishedTextHolds(picture))
  );
}

/** Removing a picture leaves its files, as a backup under way may be copying them, but visitors get none. */
export function pictureHandlers({ store, publishing }: Services): Handlers<'pictures'> {
  return {
    savePlayerPicture: async ({ params, input }) => {
      const { id_name } = playerAt(store, params.id_name);
      const picture = await keepPicture(store, input, 'player');
      return store.write(() => setPlayerPicture(store, id_name, picture));
    },
    removePlayerPicture: ({ params }) =>
      store.write(() => setPlayerPicture(store, params.id_name, null)),

    saveTournamentPicture: async ({ params, input }) => {
      const { tourn_id } = tournamentAt(store, params.id);
      const picture = await keepPicture(store, input, 'tournament');
      return store.write(() => setTournamentPicture(store, tourn_id, picture));
    },
    removeTournamentPicture: ({ params }) =>
      store.write(() => setTournamentPicture(store, params.id, null)),

    getEarlierPictures: ({ params }) => store.earlierPictures.newestFirst(params),
    restorePicture: ({ params }) => store.write(() => restorePicture(store, params.id)),

    saveTextPicture: async ({ input }) => {
      const { files, ...picture } = await makeTextSizes(await checkUpload(input));
      await storePictureFiles(store, files);
      return picture;
    },

    getPicture: ({ params: { file }, isOwner, isHeld, c }) => {
      if (
        isHeld
          ? hasLivePicture(publishing.liveFiles, file)
          : isPublished(store, pictureOfFile(file))
      )
        return sendPicture(c, store.dataDir, file, isOwner ? 'owner' : 'public');
      // The owner sees a draft's pictures, and one that no saved text has yet.
      if (isOwner) return sendPicture(c, store.dataDir, file, 'unpublished');
      throw noSuchPicture();
    },
  };
}
