import { existsSync } from 'node:fs';
import type { ReleaseRecord } from '../api/records/publishing.ts';
import { releasesFolderIn } from '../publish/start-publishing.ts';
import type { Settings } from '../server/host/settings.ts';
import { ownerClient } from './owner-call.ts';

export interface RollbackFlags {
  list?: boolean;
  resume?: boolean;
}

const HELD = 'Publishing is held until you run "squash-previews rollback --resume".';

function describe({ id, revision, published_at, live }: ReleaseRecord): string {
  const time = published_at.slice(0, 19).replace('T', ' ');
  return `Release ${id}: revision ${revision}, built ${time} UTC${live ? ' (live)' : ''}`;
}

export async function rollback(
  settings: Settings,
  id: string | undefined,
  { list, resume }: RollbackFlags,
): Promise<void> {
  if ([id, list, resume].filter((given) => given !== undefined).length > 1) {
    throw new Error('Give only one of a release, --list and --resume.');
  }
  if (id !== undefined && !/^[1-9]\d{0,8}$/.test(id)) {
    throw new Error(`A release is a number, but this is "${id}". --list shows those kept.`);
  }
  if (!existsSync(releasesFolderIn(settings.dataDir))) {
    throw new Error(`${settings.dataDir} has no releases. Is DATA_DIR the server's folder?`);
  }

  const api = ownerClient(settings);
  if (resume) {
    await api('resumePublishing');
    return console.log(
      'Publishing has resumed. If no server is running, the next start publishes.',
    );
  }
  if (!list) await api('rollBack', { input: { id: id === undefined ? undefined : Number(id) } });
  console.log((await api('getReleases')).map(describe).join('\n') || 'No release is built yet.');
  if ((await api('getPublishStatus')).state === 'held') console.log(HELD);
}
