import { startPublishing, type RunningPublisher } from '../publish/start-publishing.ts';
import { systemClock } from '../server/clock.ts';
import type { PagesContext } from './serve.ts';

/** The publisher of an open archive. */
export function publisherFor({
  store,
  dataDir,
  site,
  snapshotUrl,
}: Omit<PagesContext, 'server'>): Promise<RunningPublisher> {
  return startPublishing({
    dataDir,
    site,
    snapshotUrl,
    savedRevision: () => store.revision(),
    now: systemClock,
    log: console.log,
  });
}
