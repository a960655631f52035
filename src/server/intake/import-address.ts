import { ApiError } from '../../api/errors.ts';
import { isAddress } from '../../api/rules/import-wording.ts';
import type { ImportReport } from '../../api/records/import.ts';
import type { Services } from '../services.ts';
import { importFromRequest } from './handler.ts';
import { textHash } from './rows/text-hash.ts';

const MAX_ADDRESS_BYTES = 2_000;

/** The address, if that is all that was sent. */
export function addressIn(bytes: Uint8Array): string | undefined {
  const text = bytes.byteLength > MAX_ADDRESS_BYTES ? '' : new TextDecoder().decode(bytes).trim();
  return isAddress(text) ? text : undefined;
}

/** Fetches before it queues to write, so a slow wiki holds up no save. */
export async function importAddress(
  { store, wiki }: Pick<Services, 'store' | 'wiki'>,
  address: string,
  query: Record<string, string>,
  { review = false } = {},
): Promise<ImportReport> {
  const { title, url, wikitext } = await wiki.wikiPage(address);
  const print = textHash(wikitext);
  if (query.print && query.print !== print) {
    throw new ApiError(
      'clash',
      `Nothing was imported. "${title}" has been edited since its dry run, so check it again.`,
    );
  }
  const bytes = Buffer.from(wikitext);
  const report = await importFromRequest(
    store,
    bytes,
    { ...query, name: title },
    { credit: { title, url }, review },
  );
  return { ...report, article: { title, url, print } };
}
