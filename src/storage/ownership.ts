import { z } from 'zod';
import type { Storage } from './storage.ts';

/** Says which archive a place belongs to. It holds no secret, as a deployed site serves it. */
export const OWNER_MARKER = 'squash-previews-owner.json';
const SERVED_AS = { contentType: 'application/json', cacheControl: 'no-cache' };

const marker = z.object({ archive_id: z.string(), site_name: z.string() });

export interface Owner {
  archiveId: string;
  siteName: string;
}

/** Nothing may be written to the place, or removed from it. */
export class OtherArchiveError extends Error {
  /** Null if the place does not say. */
  readonly siteName: string | null;

  constructor(siteName: string | null, message?: string) {
    const whose = siteName ? `another archive, “${siteName}”` : 'another archive';
    super(
      message ??
        `It belongs to ${whose}, and was left as it is. Restore that archive, or take the place over.`,
    );
    this.siteName = siteName;
  }
}

/** How to judge a place that has no marker. */
export interface Unmarked {
  /** Whether any archive has put files there, as releases did before they had ids. */
  isUsed(): Promise<boolean>;
  /** Whether this data folder's own records prove that it was the one. */
  wroteThere(): boolean | Promise<boolean>;
}

const textOf = ({ archiveId, siteName }: Owner): string =>
  JSON.stringify({ archive_id: archiveId, site_name: siteName });

/** Undefined if the place has no marker. A damaged one may be anybody's, and so is refused. */
export async function ownerOf(storage: Storage): Promise<Owner | undefined> {
  const text = await storage.read(OWNER_MARKER);
  if (text === undefined) return undefined;
  try {
    const { archive_id, site_name } = marker.parse(JSON.parse(text));
    return { archiveId: archive_id, siteName: site_name };
  } catch {
    throw new OtherArchiveError(null);
  }
}

/**
 * Returns only if the place is this archive's, and otherwise throws `OtherArchiveError`.
 * Call it before each round of writes, since a place can be taken over at any time.
 */
export async function claimPlace(storage: Storage, us: Owner, unmarked: Unmarked): Promise<void> {
  let owner = await ownerOf(storage);
  if (!owner) {
    const isFree = !(await unmarked.isUsed()) || (await unmarked.wroteThere());
    if (isFree) await storage.putIfAbsent(OWNER_MARKER, textOf(us), SERVED_AS);
    // Another server may have come first.
    owner = await ownerOf(storage);
  }
  if (owner?.archiveId !== us.archiveId) throw new OtherArchiveError(owner?.siteName ?? null);
  if (owner.siteName !== us.siteName) await takeOverPlace(storage, us);
}

/** Makes the place this archive's, whoever's it was. Only the owner may decide that. */
export function takeOverPlace(storage: Storage, us: Owner): Promise<void> {
  return storage.put(OWNER_MARKER, textOf(us), SERVED_AS);
}
