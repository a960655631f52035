import type { Context } from 'hono';
import { PRIVATE_LINKS } from '../../api/calls/private-links.ts';
import { ApiError, noLongerThere } from '../../api/errors.ts';
import type { Draft, DraftAddress } from '../../api/records/draft.ts';
import { addressAt } from '../../api/routes/route.ts';
import { SIZED_PICTURES } from '../../site/picture-paths.ts';
import type { Handlers } from '../http/handler.ts';
import { noSuchPicture, pictureOfFile, sendPicture } from '../pictures/send-picture.ts';
import type { Services } from '../services.ts';
import { draftAt, hasPicture, recordAt } from './draft.ts';

const SIZED_PICTURE = new RegExp(`${SIZED_PICTURES}([0-9a-f]{20})`, 'g');

const pathOf = (token: string): string => addressAt(PRIVATE_LINKS.getDraftPage, { token });

/** No release holds a draft's pictures, so they are fetched through its link. */
function withOwnPictures(html: string, draft: Draft, token: string): string {
  return html.replace(SIZED_PICTURE, (address, picture: string) =>
    hasPicture(draft, picture) ? `${pathOf(token)}/${picture}` : address,
  );
}

/** A person reads it, so it is not JSON. */
const withdrawn = (c: Context): Response =>
  c.text('This private link no longer works. Ask whoever sent it for a new one.', 404);

export function privateLinkHandlers({
  store,
  publishing,
  siteUrl,
}: Services): Handlers<'privateLinks'> {
  const { privateLinks } = store;

  function linkAt(address: DraftAddress): { path: string | null } {
    const token = privateLinks.tokenOf(address);
    return { path: token ? pathOf(token) : null };
  }

  function addLink(address: DraftAddress): void {
    const record = recordAt(store, address);
    if (!record) throw new ApiError('not_found', noLongerThere(address.kind));
    if (!record.draft) throw new ApiError('clash', 'It is published, so share its public page.');
    privateLinks.add(address);
  }

  return {
    getPrivateLink: ({ params }) => linkAt(params),
    async addPrivateLink({ params }) {
      await store.write(() => addLink(params));
      return linkAt(params);
    },
    async withdrawPrivateLink({ params }) {
      await store.write(() => privateLinks.withdraw(params));
      return linkAt(params);
    },

    async getDraftPage({ params: { token }, c }) {
      c.header('referrer-policy', 'no-referrer');
      c.header('x-robots-tag', 'noindex, nofollow');
      const address = privateLinks.addressOf(token);
      const record = address && recordAt(store, address);
      if (!record) return withdrawn(c);
      if (!record.draft) return c.redirect(siteUrl() + record.url);
      const draft = draftAt(store, address);
      const html = await publishing.renderDraft(draft);
      // It may have been withdrawn meanwhile.
      if (!privateLinks.addressOf(token)) return withdrawn(c);
      return c.html(withOwnPictures(html, draft, token));
    },

    getDraftPicture({ params: { token, file }, c }) {
      const address = privateLinks.addressOf(token);
      if (!address || !hasPicture(draftAt(store, address), pictureOfFile(file)))
        throw noSuchPicture();
      return sendPicture(c, store.dataDir, file, 'unpublished');
    },
  };
}
