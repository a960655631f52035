import { existsSync, globSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Storage } from '../../storage/storage.ts';
import { objectPath } from '../store/objects.ts';
import { lastDeploysIn } from './last-deploys.ts';
import { IN_DOUBT, MANIFEST, readManifest } from './manifest.ts';
import { DeployProgress, PROGRESS_FILE } from './progress.ts';

function hasBegun(folder: string, run: string | undefined): boolean {
  const file = join(folder, PROGRESS_FILE);
  if (!run || !existsSync(file)) return false;
  using progress = new DeployProgress(file);
  return progress.of(run).size > 0;
}

/** Whether these releases, or any set aside, noted a deploy there, began one, or made every page. */
export async function haveDeployedTo(target: Storage, releases: string): Promise<boolean> {
  const setAside = globSync('set-aside-*', { cwd: dirname(releases) }).map((name) =>
    join(dirname(releases), name, basename(releases)),
  );
  const folders = [releases, ...setAside];
  if (folders.some((folder) => target.name in lastDeploysIn(folder))) return true;
  const [run] = (await readManifest(target, IN_DOUBT)).values();
  const pages = [...(await readManifest(target, MANIFEST))].filter(([file]) =>
    file.endsWith('.html'),
  );
  const hasMadePages = (folder: string): boolean =>
    pages.length > 0 &&
    pages.every(([, hash]) => existsSync(objectPath(join(folder, 'objects'), hash)));
  return folders.some((folder) => hasBegun(folder, run) || hasMadePages(folder));
}
