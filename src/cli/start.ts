import { getRequestListener } from '@hono/node-server';
import { createReleaseApp } from '../publish/release-app.ts';
import { startPublishing } from '../publish/start-publishing.ts';
import { systemClock } from '../server/clock.ts';
import { serve, type Pages, type PagesContext } from './serve.ts';
import type { Settings } from './settings.ts';

async function publishedPages({ store, dataDir, site, snapshotUrl }: PagesContext): Promise<Pages> {
  const publisher = await startPublishing({
    dataDir,
    site,
    snapshotUrl,
    savedRevision: () => store.revision(),
    now: systemClock,
    log: console.log,
  });
  store.onChange(publisher.catchUp);
  // Releases left by an archive that has been removed may bear the new one's revision.
  if (store.isNew) publisher.rebuild();

  const app = createReleaseApp({
    siteUrl: site.siteUrl,
    release: publisher.release,
    hasFailed: () => publisher.status().state === 'failed',
  });
  return {
    handle: getRequestListener(app.fetch),
    publishing: {
      status: publisher.status,
      rebuild: publisher.rebuild,
      isServing: () => publisher.release() !== undefined,
    },
    stop: publisher.stop,
  };
}

export function start(settings: Settings): Promise<void> {
  return serve(settings, publishedPages);
}
