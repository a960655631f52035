import { z } from 'zod';
import { OtherArchiveError, ownerOf } from '../../../storage/ownership.ts';
import { parseState } from '../../../storage/state-file.ts';
import type { Storage } from '../../../storage/storage.ts';
import { disuseSchema } from '../../pictures/disuse.ts';
import { byName, madeAtOf } from '../backup-names.ts';

const entrySchema = z.object({
  name: z.string(),
  /** Which backup it is a copy of. Names alone may repeat between machines. */
  source: z.string(),
  /** As one whole file. */
  bytes: z.int(),
  /** Those that it needs from the `pictures` folder beside it. */
  pictures: z.array(z.string()),
});
export type ListedCopy = z.infer<typeof entrySchema>;

/** One archive's copies in a place. It prunes no file that is not listed here. */
const catalogueSchema = z.object({
  site_name: z.string(),
  /** Newest first, by the order in which they were taken and not by their dates. */
  copies: z.array(entrySchema),
  /** The data folder that sends them, and then those that it has replaced. */
  senders: z.array(z.string()).default([]),
  /** The sources of those lately pruned, which are not sent again. */
  pruned: z.array(z.string()),
  disuse: disuseSchema.optional(),
});
export type Catalogue = z.infer<typeof catalogueSchema>;

const CATALOGUES = 'catalogues/';

export function saveCatalogue(
  storage: Storage,
  archiveId: string,
  catalogue: Catalogue,
  sender: string,
): Promise<void> {
  const senders = [...new Set([sender, ...catalogue.senders])];
  return storage.put(`${CATALOGUES}${archiveId}.json`, JSON.stringify({ ...catalogue, senders }));
}

export interface Inventory {
  /** The name of every backup there. */
  names: Set<string>;
  /** By archive. */
  catalogues: Map<string, Catalogue>;
  /** The backups that no catalogue lists, such as those from before ids. */
  unlisted: string[];
}

export async function inventoryOf(storage: Storage): Promise<Inventory> {
  const names = new Set((await storage.list('backup-')).filter(madeAtOf));
  const catalogues = new Map<string, Catalogue>();
  const unlisted = new Set(names);
  for (const key of await storage.list(CATALOGUES)) {
    const archiveId = /^catalogues\/(\w+)\.json$/.exec(key)?.[1];
    // The copies in a damaged catalogue count as unlisted, and so are left alone.
    const catalogue = archiveId && parseState(await storage.read(key), catalogueSchema);
    if (!archiveId || !catalogue) continue;
    // A copy is listed before it is sent, and may never have arrived.
    const copies = catalogue.copies.filter(({ name }) => names.has(name));
    catalogues.set(archiveId, { ...catalogue, copies });
    for (const { name } of copies) unlisted.delete(name);
  }
  return { names, catalogues, unlisted: [...unlisted] };
}

export interface Copy {
  name: string;
  made_at: string;
  /** These are null for a copy from before archives had ids. */
  bytes: number | null;
  archive_id: string | null;
  site_name: string | null;
}

/** Undefined if the place does not say. */
export async function ownerIdOf(storage: Storage): Promise<string | undefined> {
  const owner = await ownerOf(storage).catch((error: unknown) => {
    if (!(error instanceof OtherArchiveError)) throw error;
  });
  return owner?.archiveId;
}

/** Archive by archive, starting with the one whose place it is, and each newest first. It writes nothing. */
export async function listCopiesIn(storage: Storage, now: Date): Promise<Copy[]> {
  const { catalogues, unlisted } = await inventoryOf(storage);
  const ownerId = await ownerIdOf(storage);
  const listed = [...catalogues]
    .sort(([one], [other]) => Number(other === ownerId) - Number(one === ownerId))
    .flatMap(([archive_id, { site_name, copies }]) =>
      copies.map(({ name, bytes }) => ({ name, bytes, archive_id, site_name })),
    );
  const unknown = { bytes: null, archive_id: null, site_name: null };
  return [...listed, ...unlisted.sort(byName(now)).map((name) => ({ name, ...unknown }))].map(
    (copy) => ({ ...copy, made_at: madeAtOf(copy.name) as string }),
  );
}
