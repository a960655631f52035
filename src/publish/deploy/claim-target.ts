import {
  claimPlace,
  OtherArchiveError,
  ownerOf,
  takeOverPlace,
  type Owner,
} from '../../storage/ownership.ts';
import type { Storage } from '../../storage/storage.ts';
import { IN_DOUBT, keyOf, MANIFEST, readManifest } from './manifest.ts';
import { refuseInnerPlaces, refuseOuterSite } from './nested-places.ts';
import { haveDeployedTo } from './past-deploys.ts';
import { sourceOf } from './source.ts';

export interface Deployer extends Owner {
  revision: number;
  /** The owner has saved or asked for something here, so this is no forgotten or trial copy. */
  isInUse: boolean;
}

const REPLACED =
  'Another copy of this archive has deployed there since, so it was left as it is. ' +
  'If this copy is the one in use, take the place over.';

/** Whether it has the files of a deploy, of a build or of backups. */
async function isUsed(target: Storage): Promise<boolean> {
  for (const file of [MANIFEST, IN_DOUBT, '/release.json']) {
    if ((await target.read(keyOf(file))) !== undefined) return true;
  }
  return (await target.list('backup-')).some((key) => /^backup-\d[^/]*\.tar$/.test(key));
}

export async function requireOurs(target: Storage, us: Owner): Promise<void> {
  const owner = await ownerOf(target);
  if (owner?.archiveId !== us.archiveId) throw new OtherArchiveError(owner?.siteName ?? null);
}

/**
 * Throws `OtherArchiveError` unless the files of these releases may go to the target. Gives false
 * for a restored copy that nobody has used yet, while the target has newer pages than its own.
 */
export async function claimTarget(
  target: Storage,
  us: Deployer,
  releases: string,
  files: string[],
): Promise<boolean> {
  const [owner, source] = await Promise.all([ownerOf(target), sourceOf(target, releases)]);
  if (!owner) {
    await refuseOuterSite(target);
    await refuseInnerPlaces(target, [...files, ...(await readManifest(target, MANIFEST)).keys()]);
  }
  await claimPlace(target, us, {
    isUsed: () => isUsed(target),
    wroteThere: () => haveDeployedTo(target, releases),
  });

  if (source.is === 'successor') throw new OtherArchiveError(us.siteName, REPLACED);
  if (source.is === 'another' && !us.isInUse) return us.revision >= source.revision;
  await source.become(us.revision);
  return true;
}

/** The next deploy replaces the site that is there. */
export async function takeOverTarget(
  target: Storage,
  us: Deployer,
  releases: string,
): Promise<void> {
  await refuseOuterSite(target);
  await (await sourceOf(target, releases)).become(us.revision);
  await takeOverPlace(target, us);
}
