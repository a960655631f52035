import { join } from 'node:path';
import { buildSite, type SiteSettings } from './build-site.ts';
import { createHistory, type History } from './history.ts';
import { pinFileIn } from './pin.ts';
import { fingerprint } from './project.ts';
import { createPublisher, type Publisher } from './publisher.ts';
import { openReleases } from './releases.ts';

export interface PublishingOptions {
  dataDir: string;
  site: SiteSettings;
  snapshotUrl: string;
  savedRevision: () => number;
  now: () => Date;
  log: (line: string) => void;
}

export interface RunningPublisher extends Omit<Publisher, 'hold'>, History {
  isServing(): boolean;
}

export const releasesFolderIn = (dataDir: string): string => join(dataDir, 'releases');

/** A publisher that serves the data folder's last release at once, and builds the next with Astro. */
export async function startPublishing(options: PublishingOptions): Promise<RunningPublisher> {
  const { site, snapshotUrl, log } = options;
  const folder = releasesFolderIn(options.dataDir);
  const releases = await openReleases(folder, options.now);
  const pinFile = pinFileIn(folder);
  const pin = pinFile.read();
  const pinned = pin && (await releases.read(pin.id));
  const current = fingerprint(site);

  const publisher = createPublisher({
    savedRevision: options.savedRevision,
    fingerprint: current,
    lastRelease: pinned ?? (await releases.newest()),
    makeRelease: (signal) =>
      releases.add((workspace) => buildSite({ site, snapshotUrl, workspace, signal }), current),
    onPublished({ manifest }) {
      pinFile.remove();
      log(`Published revision ${manifest.revision} at ${site.siteUrl}`);
      releases.prune().catch((error) => log(`Could not remove an old release: ${error}`));
    },
    onFailed: (reason) => log(`The build failed, so the site is unchanged: ${reason}`),
  });
  if (pin?.held && pinned) publisher.hold(pinned);
  else if (pin) publisher.rebuild();
  else publisher.catchUp();
  if (pin?.held && !pinned) log(`Release ${pin.id} is damaged or gone, so publishing resumes.`);

  return {
    ...publisher,
    ...createHistory(releases, pinFile, publisher),
    isServing: () => publisher.release() !== undefined,
  };
}
