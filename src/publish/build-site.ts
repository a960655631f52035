import type { BuildReport, BuildRequest } from './build-process.ts';
import { startChild, type ChildOrder } from './child.ts';
import { makeWorkspace } from './project.ts';

/** Runs Astro's build, which leaves what it makes in the workspace's `dist`. */
export async function runAstro(order: ChildOrder, request: BuildRequest): Promise<BuildReport> {
  await makeWorkspace(order.workspace);
  return startChild<BuildRequest, BuildReport>('./build-process.ts', order).ask(request);
}
