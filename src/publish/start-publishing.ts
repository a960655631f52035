import { join } from 'node:path';
import { buildSite, type SiteSettings } from './build-site.ts';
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

/** A publisher that serves the data folder's last release at once, and builds the next with Astro. */
export async function startPublishing(options: PublishingOptions): Promise<Publisher> {
  const { site, snapshotUrl, log } = options;
  const releases = await openReleases(join(options.dataDir, 'releases'), options.now);
  const current = fingerprint(site);

  const publisher = createPublisher({
    savedRevision: options.savedRevision,
    fingerprint: current,
    lastRelease: await releases.newest(),
    makeRelease: (signal) =>
      releases.add((workspace) => buildSite({ site, snapshotUrl, workspace, signal }), current),
    onPublished({ manifest }) {
      log(`Published revision ${manifest.revision} at ${site.siteUrl}`);
      releases.prune().catch((error) => log(`Could not remove an old release: ${error}`));
    },
    onFailed: (reason) => log(`The build failed, so the site is unchanged: ${reason}`),
  });
  publisher.catchUp();
  return publisher;
}
