import type { Store } from '../db/store.ts';
import type { Handlers } from '../http/handler.ts';
import { visibleMatch } from '../matches/read.ts';
import { playerAt } from '../players/delete.ts';
import { hasLivePicture } from '../publishing/live-release.ts';
import type { Services } from '../services.ts';
import { tournamentAt } from '../tournaments/delete.ts';
import { checkUpload } from './check-upload.ts';
import { uploadPicture } from './keep-picture.ts';
import { makeTextSizes } from './make-sizes.ts';
import { storePictureFiles } from './picture-folder.ts';
import { picturedAt, restorePicture, setPicture, setPictureDetails } from './set-picture.ts';
import { noSuchPicture, pictureOfFile, sendPicture } from './send-picture.ts';

/** Whether a record or a text that visitors can read has it. */
function isPublished(store: Store, picture: string): boolean {
  const hidden = store.listings.hidden();
  return (
    store.players.idsWithPicture(picture).some((idName) => !hidden.has(idName)) ||
    store.site.get().logo?.picture === picture ||
    store.tournaments.hasPicture(picture) ||
    store.matches.hasPublishedPicture(picture) ||
    store.articles.withPicture(picture).some(({ draft }) => !draft) ||
    [store.articles, store.matches].some((table) => table.publishedTextHolds(picture))
  );
}

/** Removing a picture leaves its files, as a backup under way may be copying them, but visitors get none. */
export function pictureHandlers({ store, publishing }: Services): Handlers<'pictures'> {
  return {
    savePlayerPicture: ({ params, input }) =>
      uploadPicture(store, () => playerAt(store, params.id_name), input, 'player'),
    removePlayerPicture: ({ params }) =>
      store.write(() => setPicture(store, playerAt(store, params.id_name), null)),

    saveTournamentPicture: ({ params, input }) =>
      uploadPicture(store, () => tournamentAt(store, params.id), input, 'tournament'),
    removeTournamentPicture: ({ params }) =>
      store.write(() => setPicture(store, tournamentAt(store, params.id), null)),

    saveMatchPicture: ({ params, input }) =>
      uploadPicture(store, () => visibleMatch(store, params.id, true), input, 'article'),
    removeMatchPicture: ({ params }) =>
      store.write(() => setPicture(store, visibleMatch(store, params.id, true), null)),

    savePictureDetails: ({ params, input }) =>
      store.write(() => setPictureDetails(store, picturedAt(store, params), input)),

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
