import { openPublishing, type OpenedPublishing } from '../publish/start-publishing.ts';
import { systemClock } from '../server/clock.ts';
import type { PagesContext } from '../server/host/serve.ts';
import { log } from '../server/log.ts';
import { noteHold } from '../server/matches/pick-log.ts';
import type { Publishing } from '../server/services.ts';
import { fitReleases } from './fit-releases.ts';

export interface ArchivePublishing extends OpenedPublishing {
  /** As the API sees it. */
  publishing: Publishing;
  /** Whether the live release is whole, and was made from this archive. */
  isDeployable: () => boolean;
}

/** The releases and publisher of an open archive. `onLive` hears of each publish and rollback. */
export async function publishingFor(
  { store, ...place }: Omit<PagesContext, 'server'>,
  onLive: () => void = () => undefined,
): Promise<ArchivePublishing> {
  const opened = await openPublishing({
    ...place,
    savedRevision: () => store.revision(),
    requireInPlace: () => store.requireInPlace(),
    exclusive: (work) => store.exclusive(work),
    now: systemClock,
    log,
    onPublished() {
      origin.notePublished();
      onLive();
    },
  });
  const { releases, publisher } = opened;
  const origin = fitReleases(store, releases);
  await store.write(() => noteHold(store, releases.isHeld));
  return {
    ...opened,
    isDeployable: () => releases.hasWhole && origin.isThisArchive(),
    publishing: {
      status: () => publisher.status(),
      rebuild: () => publisher.rebuild(),
      isServing: () => (releases.hasWhole || releases.isHeld) && releases.files.hashes.size > 0,
      liveFiles: releases.files,
      releases: async () => releases.list(),
      async rollBack(id) {
        publisher.rollBack(id);
        onLive();
        await releases.mirrored();
      },
      resume: () => publisher.resume(),
      renderDraft: opened.renderDraft,
    },
  };
}
