import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { putObject } from '../../src/publish/store/objects.ts';
import { Releases } from '../../src/publish/store/releases.ts';
import { folderWith } from './files.ts';

/** The real releases of a data folder, with texts in place of rendered pages. */
export function releasesIn(
  dataDir = folderWith(),
  fingerprint = 'today',
  oldReleasesBytes?: number,
) {
  const releases = new Releases({
    folder: join(dataDir, 'releases'),
    fingerprint,
    oldReleasesBytes,
    now: () => new Date(0),
    onMirrorFailed: console.error,
  });
  onTestFinished(() => releases.close());
  const stage = (texts: Record<string, string | null>) =>
    Object.fromEntries(
      Object.entries(texts).map(([file, text]) => [
        file,
        text === null ? null : putObject(releases.objects, file, Buffer.from(text)),
      ]),
    );
  const publish = (texts: Record<string, string | null>, revision: number | null) =>
    releases.commit(stage(texts), revision);
  return { dataDir, releases, stage, publish };
}

/** A data folder with releases 1 to `count`, each of the revision of that number. */
export async function folderWithReleases(count: number) {
  const { dataDir, releases, publish } = releasesIn();
  for (let revision = 1; revision <= count; revision++)
    publish({ '/index.html': `Revision ${revision}` }, revision);
  await releases.close();
  return dataDir;
}

export const DEPLOYER = { archiveId: 'ours', siteName: 'Our site', revision: 1, isInUse: true };

/** What a target holds besides a deploy's own records. */
export const pagesOf = (files: Record<string, string>) =>
  Object.fromEntries(
    Object.entries(files).filter(([name]) => !/(^|\/)(deploy-|squash-previews-owner)/.test(name)),
  );
