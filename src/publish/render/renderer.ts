import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { startChild, type ChildOrder } from '../child.ts';
import { linkPackages } from '../packages.ts';
import { PROJECT_ROOT } from '../project.ts';
import { findBundle, makeBundle } from './bundles.ts';
import type {
  CheckStep,
  RendererReply,
  RendererRequest,
  RendererStart,
  Step,
  StepOrder,
} from './protocol.ts';

export interface Renderer {
  /** Renders the most pressing pages. Only one step may be under way. */
  step(order: StepOrder): Promise<Step>;
  /** Renders the next few of all the pages, changed or not. It too counts as a step. */
  check(): Promise<CheckStep>;
  /** Resolves with the reason once its process has gone. A frozen one is killed. */
  ended: Promise<string>;
}

export interface RendererOrder extends ChildOrder {
  fingerprint: string;
  /** Asked once the bundle is ready. */
  start: () => Omit<RendererStart, 'bundle'>;
}

const ownBundlesIn = (workspace: string): string => join(workspace, 'bundles');

/** The bundle that a renderer in this folder would use, if it has been made. */
export const findOwnBundle = (workspace: string, siteUrl: string): Promise<string | undefined> =>
  findBundle(siteUrl, ownBundlesIn(workspace));

/** Empties it of what other code or settings left there. */
async function prepareWorkspace({ workspace, fingerprint }: RendererOrder): Promise<void> {
  const [stamp, packages] = [join(workspace, 'fingerprint'), join(workspace, 'node_modules')];
  const isCurrent = (await readFile(stamp, 'utf8').catch(() => '')) === fingerprint;
  // A bundle kept here needs a link to the packages, which breaks when the project is moved.
  await rm(isCurrent ? packages : workspace, { recursive: true, force: true, maxRetries: 3 });
  await mkdir(workspace, { recursive: true });
  await linkPackages(PROJECT_ROOT, packages);
  if (!isCurrent) await writeFile(stamp, fingerprint);
}

async function bundleFor(order: RendererOrder): Promise<string> {
  const own = ownBundlesIn(order.workspace);
  const found = await findBundle(order.site.siteUrl, own);
  if (found) return found;
  // The API keeps a long snapshot once it has made it, so it can be making it meanwhile.
  fetch(order.snapshotUrl, { signal: order.signal })
    .then(({ body }) => body?.cancel())
    .catch(() => undefined);
  return makeBundle({ ...order, workspace: join(order.workspace, 'building') }, own);
}

/** A renderer that was dropped as it started may still be at work in the folder. */
const inTurn = pLimit(1);

/** Starts a process that holds the pages and the archive in memory. The signal ends it. */
export async function startRenderer(order: RendererOrder): Promise<Renderer> {
  const bundle = await inTurn(() => prepareWorkspace(order).then(() => bundleFor(order)));
  const child = startChild<RendererRequest, RendererReply>('./render/render-process.ts', order);
  child.watchPulse();
  await child.ask({ start: { ...order.start(), bundle } });
  return {
    ended: child.ended,
    step: async (step) => (await child.ask({ step })).step as Step,
    check: async () => (await child.ask({ check: true })).check as CheckStep,
  };
}
