import { Cron } from 'croner';
import { serveRelease } from '../publish/serve-release.ts';
import { publishingFor } from './publishing.ts';
import { serve, type Pages, type PagesContext } from './serve.ts';
import type { Settings } from './settings.ts';

async function publishedPages(context: PagesContext, { rebuildCron }: Settings): Promise<Pages> {
  const { store, site } = context;
  const { releases, publisher, publishing, isReadyToWarm } = await publishingFor(context);
  // Releases left by an archive that has been removed may bear the new one's revision.
  if (store.isNew) releases.distrust();
  store.onChange(() => publisher.catchUp());
  publisher.catchUp();
  void releases.mirrored();
  // A write that got in before the renderer has read the archive would cost it a look at every page.
  if (isReadyToWarm) void store.exclusive(() => publisher.warmUp());
  else void publisher.warmUp();
  const schedule = rebuildCron ? new Cron(rebuildCron, () => publisher.rebuild()) : undefined;

  return {
    handle: serveRelease({
      siteUrl: site.siteUrl,
      files: releases.files,
      objects: releases.objects,
      hasFailed: () => publisher.status().state === 'failed',
      onUnreadable: () => publisher.status().state === 'live' && publisher.rebuild(),
    }),
    publishing,
    async stop() {
      schedule?.stop();
      await publisher.stop();
    },
  };
}

export function start(settings: Settings): Promise<void> {
  return serve(settings, (context) => publishedPages(context, settings));
}
