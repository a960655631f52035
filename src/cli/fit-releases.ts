import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { releasesFolderIn } from '../publish/start-publishing.ts';
import type { Releases } from '../publish/store/releases.ts';
import { forgetRestore, isJustRestored } from '../server/backup/restore-backup.ts';
import type { Store } from '../server/db/store.ts';

/** Which archive the releases show. After a restore it may be another, until the next publish. */
export interface ReleasesOrigin {
  isThisArchive(): boolean;
  notePublished(): void;
}

function originOf({ dataDir, archiveId }: Store): ReleasesOrigin {
  const file = join(releasesFolderIn(dataDir), 'archive-id');
  if (!existsSync(file)) writeFileSync(file, archiveId, { flush: true });
  let madeFrom = readFileSync(file, 'utf8');
  return {
    isThisArchive: () => madeFrom === archiveId,
    notePublished() {
      if (madeFrom !== archiveId) writeFileSync(file, archiveId, { flush: true });
      madeFrom = archiveId;
    },
  };
}

/**
 * Fits the releases to an archive that may have been restored without them. A hold that either
 * knows of lasts, since only the owner may end one.
 */
export function fitReleases(store: Store, releases: Releases): ReleasesOrigin {
  const origin = originOf(store);
  if (!releases.isHeld && store.recordState.isHeld()) {
    if (releases.hasWhole && origin.isThisArchive()) releases.hold();
    else releases.holdWithoutPages(releases.files.hashes);
  }
  if (isJustRestored(store.dataDir)) {
    // The live release may bear the restored revision, and yet show other data.
    if (!releases.isHeld) releases.invalidate();
    forgetRestore(store.dataDir);
  }
  return origin;
}
