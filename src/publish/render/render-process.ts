// The renderer's process. Its working folder holds what it keeps between starts.
import { resolve } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import pLimit from 'p-limit';
import { PULSE, PULSE_MS } from '../child.ts';
import { storeAssets } from './bundle-assets.ts';
import type { WarmPages } from './entry.ts';
import { loadSnapshots } from './kept-snapshot.ts';
import { loadBundle } from './load-bundle.ts';
import type { RendererReply, RendererRequest, RendererStart } from './protocol.ts';
import { SecondThread } from './second-thread.ts';

process.on('disconnect', () => process.exit());
setInterval(() => process.send?.(PULSE), PULSE_MS);

let pages: WarmPages | undefined;
const inTurn = pLimit(1);

async function open(start: RendererStart): Promise<WarmPages> {
  const [snapshots, assets, bundle] = await Promise.all([
    loadSnapshots(resolve('snapshot.json.gz'), start.mayUseKept),
    storeAssets(start.bundle, start.objects),
    loadBundle(start.bundle),
  ]);
  return bundle.openPages(start, snapshots, assets, new SecondThread(start));
}

/** A page at a time, so that a save waits behind one at most. */
async function warmUp(opened: WarmPages): Promise<void> {
  do await nextTurn();
  while (await inTurn(opened.warmUp).catch(() => false));
}

async function answer(request: RendererRequest): Promise<RendererReply> {
  if ('step' in request) return { step: await pages?.step(request.step) };
  if ('check' in request) return { check: await pages?.check() };
  pages = await open(request.start);
  void warmUp(pages);
  return {};
}

process.on('message', async (request: RendererRequest) => {
  const answered = inTurn(() => answer(request));
  process.send?.(await answered.catch((error: Error) => ({ error: error.message })));
});
