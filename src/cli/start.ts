import { getRequestListener } from '@hono/node-server';
import { Cron } from 'croner';
import { createReleaseApp } from '../publish/release-app.ts';
import { publisherFor } from './publishing.ts';
import { serve, type Pages, type PagesContext } from './serve.ts';
import type { Settings } from './settings.ts';

async function publishedPages(context: PagesContext, { rebuildCron }: Settings): Promise<Pages> {
  const { store, site } = context;
  const publisher = await publisherFor(context);
  store.onChange(publisher.catchUp);
  // Releases left by an archive that has been removed may bear the new one's revision.
  if (store.isNew) publisher.rebuild();
  const schedule = rebuildCron ? new Cron(rebuildCron, publisher.rebuild) : undefined;

  const app = createReleaseApp({
    siteUrl: site.siteUrl,
    release: publisher.release,
    hasFailed: () => publisher.status().state === 'failed',
  });
  return {
    handle: getRequestListener(app.fetch),
    publishing: publisher,
    stop() {
      schedule?.stop();
      return publisher.stop();
    },
  };
}

export function start(settings: Settings): Promise<void> {
  return serve(settings, (context) => publishedPages(context, settings));
}
