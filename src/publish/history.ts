import { ApiError } from '../api/errors.ts';
import type { ReleaseRecord } from '../api/releases.ts';
import type { PinFile } from './pin.ts';
import type { Publisher } from './publisher.ts';
import type { Release, Releases } from './releases.ts';

export interface History {
  /** Newest first. */
  releases(): Promise<ReleaseRecord[]>;
  /** Serves a kept release, or else the one before the live one, and holds publishing. */
  rollBack(id?: number): Promise<void>;
  resume(): void;
}

function choose(kept: Release[], liveId: number, id: number | undefined): Release {
  const chosen = kept.find((each) => (id === undefined ? each.id < liveId : each.id === id));
  if (chosen) return chosen;
  if (id === undefined) throw new ApiError('clash', 'There is no earlier release to roll back to.');
  const ids = kept.map((each) => each.id).join(', ') || 'none';
  throw new ApiError('not_found', `There is no release ${id}. Releases kept: ${ids}.`);
}

export function createHistory(releases: Releases, pinFile: PinFile, publisher: Publisher): History {
  const kept = (): Promise<Release[]> => releases.kept(publisher.release()?.id);
  return {
    releases: async () =>
      (await kept()).map(({ id, manifest: { revision, published_at } }) => {
        return { id, revision, published_at, live: id === publisher.release()?.id };
      }),

    async rollBack(id) {
      const release = choose(await kept(), publisher.release()?.id ?? 0, id);
      pinFile.write({ id: release.id, held: true });
      publisher.hold(release);
    },

    resume() {
      const pin = pinFile.read();
      if (pin) pinFile.write({ ...pin, held: false });
      publisher.resume();
    },
  };
}
