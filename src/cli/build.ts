import { buildToFolder } from '../publish/build-site.ts';
import { runningServer } from '../server/host/folder-lock.ts';
import { localUrl } from '../server/host/listen.ts';
import type { Settings } from '../server/host/settings.ts';
import { buildSnapshotUrl } from '../server/snapshot/queues.ts';
import { checkPlaces } from './check-places.ts';

const API_TIMEOUT_MS = 20_000;

async function isApiAt(url: string): Promise<boolean> {
  try {
    const signal = AbortSignal.timeout(API_TIMEOUT_MS);
    const response = await fetch(`${url}/api/pservice.php/test/`, { signal });
    return response.ok && !response.headers.get('content-type')?.includes('html');
  } catch {
    return false;
  }
}

function snapshotUrlAt(api: string, dataDir: string): string {
  try {
    const server = runningServer(dataDir);
    if (server?.url === api) return buildSnapshotUrl(api, server.key);
  } catch {
    // A build needs no data folder: one that may not read it asks as a visitor.
  }
  return `${api}/api/snapshot`;
}

export async function build(settings: Settings): Promise<void> {
  const { host, port, apiUrl, siteUrl, visitCounter, outDir } = settings;
  checkPlaces(settings);
  const api = apiUrl ?? localUrl(host, port);
  if (!(await isApiAt(api))) {
    throw new Error(
      `No API answers at ${api}. Start one with "npm start", or set API_URL to where one runs.`,
    );
  }
  const { revision, fileCount } = await buildToFolder(outDir, {
    site: { siteUrl: siteUrl ?? api, apiUrl, visitCounter },
    snapshotUrl: snapshotUrlAt(api, settings.dataDir),
  });
  console.log(`Built revision ${revision} into ${outDir}: ${fileCount} files.`);
  if (!siteUrl) console.log(`Its canonical links name ${api}. Set SITE_URL to the public address.`);
}
