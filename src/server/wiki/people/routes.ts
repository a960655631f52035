import { PICTURE_SHAPES } from '../../../site/picture-paths.ts';
import type { Handlers } from '../../http/handler.ts';
import { checkUpload } from '../../pictures/check-upload.ts';
import { keepPicture } from '../../pictures/keep-picture.ts';
import { setPicture } from '../../pictures/set-picture.ts';
import { playerAt } from '../../players/delete.ts';
import type { Services } from '../../services.ts';
import { fetchFreePhoto } from './photo.ts';
import { findPeople } from './search.ts';

export function wikiPeopleHandlers({ store, wiki }: Services): Handlers<'wikiPeople'> {
  return {
    findWikiPeople: ({ params }) => findPeople(wiki, params.search),

    // The admin shows pictures from no other site, so the reply carries this one.
    getWikiPhoto: async ({ params }) => {
      const { bytes, credit } = await fetchFreePhoto(wiki, params.photo);
      const [, size] = PICTURE_SHAPES.player.widths;
      const small = await (
        await checkUpload(bytes)
      )
        .resize(size, size, { position: 'top' })
        .webp()
        .toBuffer();
      return { credit, preview: `data:image/webp;base64,${small.toString('base64')}` };
    },

    saveWikiPhoto: async ({ params, input }) => {
      const { id_name } = playerAt(store, params.id_name);
      const { bytes, credit } = await fetchFreePhoto(wiki, input.photo);
      const picture = await keepPicture(store, bytes, 'player');
      return store.write(() => setPicture(store, playerAt(store, id_name), picture, { credit }));
    },
  };
}
