import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Draft } from '../api/records/draft.ts';
import type { SiteAddresses } from '../site/paths.ts';
import { fingerprint } from './project.ts';
import { Publisher } from './publisher.ts';
import { draftPages } from './render/draft-pages.ts';
import { findOwnBundle, startRenderer } from './render/renderer.ts';
import { Mirror } from './store/mirror.ts';
import { Releases } from './store/releases.ts';

export interface PublishingOptions {
  dataDir: string;
  site: SiteAddresses;
  snapshotUrl: string;
  savedRevision: () => number;
  requireInPlace: () => void;
  now: () => Date;
  log: Record<
    'info' | 'warn' | 'error',
    (message: string, fields?: Record<string, unknown>) => void
  >;
  onPublished?: () => void;
  /** Keeps saves waiting during the work. */
  exclusive: (work: () => Promise<unknown>) => Promise<unknown>;
}

export interface OpenedPublishing {
  releases: Releases;
  publisher: Publisher;
  /** Whether the live site is level with the archive, and a renderer can start without a build. */
  isReadyToWarm: boolean;
  /** Puts back what has gone from the plain folder, or from the store behind it. */
  mendFiles: () => Promise<void>;
  renderDraft: (draft: Draft) => Promise<string>;
}

const LONGEST_WAIT_FOR_RENDERER_MS = 10_000;

export const releasesFolderIn = (dataDir: string): string => join(dataDir, 'releases');

/** Opens the data folder's releases, whose live one can be served at once. It starts no work. */
export async function openPublishing(options: PublishingOptions): Promise<OpenedPublishing> {
  const { site, snapshotUrl, savedRevision, requireInPlace, now, log } = options;
  const folder = releasesFolderIn(options.dataDir);
  const workspace = join(folder, 'renderer');

  const current = fingerprint(site);
  const releases = new Releases({
    folder,
    fingerprint: current,
    now,
    onMirrorFailed: (reason) => log.warn("The site's plain folder is out of date.", { reason }),
  });
  const mirror = new Mirror(releases.siteFolder, releases.objects);
  async function mendFiles(): Promise<void> {
    try {
      await releases.mirrored();
      const { mended, lost } = await mirror.mend(releases.files.hashes);
      if (mended.length > 0) {
        log.warn("Files of the site's plain folder were missing or damaged, and are back.", {
          count: mended.length,
          first: mended[0],
        });
      }
      for (const file of lost) publisher.remake(file);
    } catch (cause) {
      log.warn("The site's plain folder could not be checked.", { reason: String(cause) });
    }
  }
  let starts = 0;
  const publisher: Publisher = new Publisher({
    releases,
    savedRevision,
    requireInPlace,
    async startRenderer(signal) {
      requireInPlace();
      return startRenderer({
        site,
        snapshotUrl,
        signal,
        workspace,
        fingerprint: current,
        start: () => ({
          objects: releases.objects,
          liveFiles: [...releases.files.hashes.keys()],
          liveRevision: releases.currentRevision(),
          lastWholeRevision: releases.lastWholeRevision(),
          // Any later renderer replaces one that failed or is being checked, so it reads all afresh.
          mayUseKept: starts++ === 0 && releases.currentRevision() === savedRevision(),
        }),
      });
    },
    onPublished(revision) {
      log.info('Published.', { revision, site: site.siteUrl });
      options.onPublished?.();
    },
    onFailed: (reason) => log.error('The build failed, and the site stays up.', { reason }),
    onRestart: (reason) => log.warn('The renderer stopped, so it is started again.', { reason }),
    onChecked(differences) {
      if (differences)
        log.warn('The check corrected pages that differed from fresh ones.', differences);
      else log.info('The check found every page right.');
      return mendFiles();
    },
    betweenSaves: (work) =>
      options.exclusive(() =>
        Promise.race([work(), sleep(LONGEST_WAIT_FOR_RENDERER_MS, undefined, { ref: false })]),
      ),
  });
  const isReadyToWarm =
    releases.currentRevision() === savedRevision() &&
    Boolean(await findOwnBundle(workspace, site.siteUrl));
  const renderDraft = draftPages({ site, snapshotUrl, workspace }, savedRevision);
  return { releases, publisher, isReadyToWarm, mendFiles, renderDraft };
}
