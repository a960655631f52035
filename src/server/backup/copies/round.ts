import {
  claimPlace,
  OtherArchiveError,
  takeOverPlace,
  type Owner,
} from '../../../storage/ownership.ts';
import type { Storage } from '../../../storage/storage.ts';
import { log } from '../../log.ts';
import { countDisuse, longUnused } from '../../pictures/disuse.ts';
import { pictureOf } from '../../pictures/pictures-named.ts';
import { backupsFolderIn, backupsOf, type KeptBackup } from '../backup-folder.ts';
import { freeName, kindOf, madeAtOf, surplusOf } from '../backup-names.ts';
import { DATABASE, manifestOf, PICTURES, picturesApart } from '../manifest.ts';
import { forgetFetch, originOf, senderIn } from '../origin.ts';
import { requirePicture } from '../pictures-apart.ts';
import { inventoryOf, ownerIdOf, saveCatalogue } from './catalogue.ts';
import type { Catalogue, ListedCopy, Inventory } from './catalogue.ts';
import type { Inspector } from './inspect-copy.ts';

const PRUNED_REMEMBERED = 500;
const REPLACED =
  'A server that was restored from a backup of this site now copies there, so it was left as it is. ' +
  'If this is the server to keep, take the place over.';

export interface Round {
  storage: Storage;
  inspector: Inspector;
  dataDir: string;
  us: Owner;
  kept: number;
  now: Date;
  /** Hears of the newest copy that has arrived whole. */
  onNewest(madeAt: string | null): void;
}

const sourceOf = ({ name, database = '' }: KeptBackup): string =>
  `${name} ${database.slice(0, 16)}`;

/** Whether a place without a marker holds a file that this folder made, or was restored from. */
async function wroteThere(round: Round, there: Inventory, here: KeptBackup[]): Promise<boolean> {
  const { inspector, dataDir, us } = round;
  if (there.catalogues.size > 0) return there.catalogues.has(us.archiveId);
  for (const backup of here.filter(({ name }) => there.names.has(name))) {
    if (await inspector.isCopyOf(backup)) return true;
  }
  const origin = originOf(dataDir);
  const name = there.unlisted.find((name) => madeAtOf(name) === origin?.made_at);
  return !!name && (await inspector.manifestOf(name))?.sha256[DATABASE] === origin?.database;
}

/** The archive's copies once its backups here have joined them, newest first. */
async function merge(round: Round, there: Inventory, here: KeptBackup[]): Promise<ListedCopy[]> {
  const { copies = [], pruned = [] } = there.catalogues.get(round.us.archiveId) ?? {};
  const merged = [...copies];
  const isTaken = (name: string): boolean =>
    there.names.has(name) || merged.some((entry) => entry.name === name);
  // Each goes in behind the last that is newer.
  let place = 0;
  for (const backup of here) {
    const source = sourceOf(backup);
    const listedAt = merged.findIndex((entry) => entry.source === source);
    if (listedAt >= 0) place = listedAt + 1;
    if (listedAt >= 0 || pruned.includes(source)) continue;
    const isThere =
      there.unlisted.includes(backup.name) && (await round.inspector.isCopyOf(backup));
    merged.splice(place++, 0, {
      name: isThere
        ? backup.name
        : freeName(new Date(backup.made_at), kindOf(backup.name), isTaken),
      source,
      bytes: backup.bytes,
      pictures: [...new Set(picturesApart(manifestOf(backup.file)).map(pictureOf))],
    });
  }
  return merged;
}

/** Adds what it sends to `sent`. */
async function sendPictures(round: Round, backup: KeptBackup, sent: Set<string>): Promise<void> {
  const { storage, dataDir } = round;
  const manifest = manifestOf(backup.file);
  for (const path of picturesApart(manifest).filter((path) => !sent.has(path))) {
    const folders = [backupsFolderIn(dataDir), dataDir];
    const bytes = await requirePicture(path, manifest?.sha256[path], folders).catch((cause) => {
      throw new Error(`${backup.name} is not whole: ${cause.message}.`, { cause });
    });
    await storage.put(path, bytes);
    sent.add(path);
  }
}

/** Removes the pictures that this archive's copies gave up a month ago, and no copy has needed since. */
async function sweepPictures(
  { storage, inspector, us, now }: Round,
  there: Inventory,
  ours: Catalogue,
  { givenUp, files }: { givenUp: string[]; files: string[] },
): Promise<Catalogue['disuse']> {
  const catalogues = [...new Map(there.catalogues).set(us.archiveId, ours).values()];
  const needed = new Set(catalogues.flatMap(({ copies }) => copies.flatMap((c) => c.pictures)));
  const waiting = new Set([...Object.keys(ours.disuse?.unused_ms ?? {}), ...givenUp]);
  const unused = waiting.intersection(new Set(files.map(pictureOf))).difference(needed);
  const disuse = countDisuse(ours.disuse, [...unused], now);

  const due = new Set(longUnused(disuse));
  // A copy whose catalogue is lost still needs its pictures.
  for (const name of due.size > 0 ? there.unlisted : []) {
    if (!there.names.has(name)) continue;
    for (const path of picturesApart(await inspector.manifestOf(name))) due.delete(pictureOf(path));
  }
  for (const file of files.filter((file) => due.has(pictureOf(file)))) await storage.remove(file);
  return disuse;
}

/** Sends the archive's backups that the place lacks, then prunes its own copies there. */
export async function runRound(round: Round): Promise<void> {
  const { storage, dataDir, us, kept, now } = round;
  const here = backupsOf(dataDir, us.archiveId, now).filter(
    ({ name }) => !kindOf(name).startsWith('format-'),
  );
  if (originOf(dataDir)?.fetched_from === storage.name) {
    await takeOverPlace(storage, us);
    forgetFetch(dataDir);
  }
  const there = await inventoryOf(storage);
  const isUsed = there.names.size > 0;
  // A new site leaves an empty place free, as it may be about to give way to a restore.
  if (!isUsed && here.length === 0 && !(await ownerIdOf(storage))) return round.onNewest(null);
  const requireOurs = (): Promise<void> =>
    claimPlace(storage, us, {
      isUsed: async () => isUsed,
      wroteThere: () => wroteThere(round, there, here),
    });
  await requireOurs();
  const sender = senderIn(dataDir);
  const before: Catalogue = {
    copies: [],
    senders: [],
    pruned: [],
    ...there.catalogues.get(us.archiveId),
    site_name: us.siteName,
  };
  // A forgotten server's stale backups would pass for the newest.
  if (before.senders.includes(sender, 1)) throw new OtherArchiveError(us.siteName, REPLACED);

  const merged = await merge(round, there, here);
  const surplus = surplusOf(merged, kept);
  const wanted = merged.filter((entry) => !surplus.includes(entry));
  const hasArrived = ({ name }: ListedCopy): boolean => there.names.has(name);
  const noteNewest = (): void =>
    round.onNewest(madeAtOf(merged.find(hasArrived)?.name ?? '') ?? null);
  const save = (catalogue: Catalogue): Promise<void> =>
    saveCatalogue(storage, us.archiveId, catalogue, sender);

  noteNewest();
  if (!wanted.every(hasArrived)) await save({ ...before, copies: merged });
  const files = new Set(await storage.list(`${PICTURES}/`));
  for (const entry of wanted) {
    const backup = here.find((backup) => sourceOf(backup) === entry.source);
    if (backup) await sendPictures(round, backup, files);
    if (!backup || hasArrived(entry)) continue;
    await storage.putFile(entry.name, backup.file);
    there.names.add(entry.name);
    noteNewest();
    log.info('Copied a backup', { name: entry.name, target: storage.name });
  }

  // Nothing goes until all that replaces it has arrived, which may have taken hours.
  await requireOurs();
  for (const { name } of surplus.filter(hasArrived)) {
    await storage.remove(name);
    there.names.delete(name);
  }
  const pruned = [...surplus.map(({ source }) => source), ...before.pruned];
  const ours = { ...before, copies: wanted, pruned: pruned.slice(0, PRUNED_REMEMBERED) };
  const givenUp = surplus.flatMap(({ pictures }) => pictures);
  await save({
    ...ours,
    disuse: await sweepPictures(round, there, ours, { givenUp, files: [...files] }),
  });
}
