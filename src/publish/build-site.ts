import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { BuildReport, BuildRequest } from './build-process.ts';
import { placeBuild, refuseDeployTarget } from './out-dir/place-build.ts';
import { startChild, type ChildOrder } from './child.ts';

/** Runs Astro's build, which leaves what it makes in the workspace's `dist`. */
export async function runAstro(order: ChildOrder, request: BuildRequest): Promise<BuildReport> {
  await mkdir(order.workspace, { recursive: true });
  return startChild<BuildRequest, BuildReport>('./build-process.ts', order).ask(request);
}

const WORKSPACE = '.squash-previews-building';

/** Replaces an earlier build in the folder, and only once the new one is whole. */
export async function buildToFolder(
  folder: string,
  order: Omit<ChildOrder, 'workspace'>,
  threads?: number,
): Promise<BuildReport> {
  refuseDeployTarget(folder);
  const workspace = join(folder, WORKSPACE);
  const clear = (): Promise<void> => rm(workspace, { recursive: true, force: true });
  await clear();
  try {
    // With three threads, the usual room would take a large archive's build past 1 GB.
    const thrifty = { ...order, workspace, semiSpaceMb: 8 };
    const built = await runAstro(thrifty, { make: 'site', threads });
    await placeBuild(join(workspace, 'dist'), folder);
    return built;
  } finally {
    await clear();
  }
}
