import { z } from 'zod';
import { ApiError } from '../../../api/errors.ts';
import { webAddress } from '../../../api/fields/values.ts';
import { LIMITS } from '../../../api/limits.ts';
import type { PictureCreditRecord } from '../../../api/records/picture.ts';
import { freedomOf } from '../../../squash/picture.ts';
import type { WikiClient } from '../client.ts';
import { isWikimedia } from '../hosts.ts';
import { ask, COMMONS } from './ask.ts';
import { htmlText } from './html-text.ts';

/** One of the few widths that Wikimedia makes on request. */
const THUMBNAIL_WIDTH = 960;

const imageInfo = z.object({
  url: z.string(),
  thumburl: z.string().optional(),
  descriptionurl: z.string().optional(),
  extmetadata: z.record(z.string(), z.object({ value: z.unknown() })).catch({}),
});
type ImageInfo = z.output<typeof imageInfo>;

// A wiki calls a file "missing" when Commons holds it, so only the lack of its info counts.
const page = z.object({ imageinfo: z.array(imageInfo).optional() });
const reply = z.object({ query: z.object({ pages: z.array(page) }) });

const unusable = (why: string): ApiError =>
  new ApiError('bad_input', `The photo cannot be used: ${why}.`);

/** Older files give links with no scheme. */
const linkIn = (text = ''): string | null =>
  webAddress.safeParse(text.replace(/^\/\//, 'https://')).data ?? null;

function shortened(text: string): string {
  if (text.length <= LIMITS.nameCharacters) return text;
  return `${text.slice(0, LIMITS.nameCharacters - 1).replace(/\p{Cs}$/u, '')}…`;
}

function creditFor({ extmetadata, descriptionurl }: ImageInfo): PictureCreditRecord {
  const said = (name: string): string => htmlText(String(extmetadata[name]?.value ?? ''));
  const licence = shortened(said('LicenseShortName'));
  if (/^(true|1|yes)$/i.test(said('NonFree'))) throw unusable('it is marked as not free');
  if (said('DeletionReason')) throw unusable('Commons is considering its deletion');
  if (!licence) throw unusable('its licence is not stated');
  const freedom = freedomOf(licence);
  if (!freedom) {
    throw unusable(`its licence, “${licence}”, is not one known here to be free`);
  }
  // An author may ask to be credited in set words.
  const author = said('Attribution') || said('Artist');
  if (!author && freedom === 'with credit')
    throw unusable('its author must be credited, but is not named');
  return {
    author: shortened(author) || 'Unknown author',
    licence,
    licence_url: linkIn(said('LicenseUrl')),
    source_url: linkIn(descriptionurl),
  };
}

function thumbnailAddress({ thumburl, url }: ImageInfo, wikiUrl: string | undefined): URL {
  const address = URL.parse(thumburl ?? url, wikiUrl ?? COMMONS);
  if (!address) throw unusable('no address is given for it');
  if (!wikiUrl || !isWikimedia(address)) return address;
  const atStandIn = new URL(wikiUrl);
  return Object.assign(atStandIn, { pathname: address.pathname, search: address.search });
}

/** A file of Commons with its credit. One that is not known to be free is refused unfetched. */
export async function fetchFreePhoto(
  wiki: WikiClient,
  file: string,
): Promise<{ bytes: Uint8Array; credit: PictureCreditRecord }> {
  const asked = {
    action: 'query',
    formatversion: '2',
    titles: `File:${file}`,
    redirects: '1',
    prop: 'imageinfo',
    iiprop: 'url|extmetadata',
    iiurlwidth: `${THUMBNAIL_WIDTH}`,
  };
  const { query } = await ask(wiki, COMMONS, asked, reply);
  const info = query.pages[0]?.imageinfo?.[0];
  if (!info) throw unusable('Commons no longer has it');
  const credit = creditFor(info);
  const { bytes } = await wiki.bytes(thumbnailAddress(info, wiki.wikiUrl));
  return { bytes, credit };
}
