import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { makePassword } from '../../server/auth/password.ts';
import { runningServer } from '../../server/host/folder-lock.ts';
import { stopRequested } from '../../server/host/serve.ts';
import { readSettings, type Settings } from '../../server/host/settings.ts';
import { ALL_SETTINGS } from '../../site/settings.ts';
import { ownerClient } from '../owner-call.ts';
import { start } from '../start.ts';
import { fillDemo } from './fill.ts';

const LOOK_EVERY_MS = 200;

function demoSettings(dataDir: string): Settings {
  // The renderer inherits the environment, and reads some settings from it.
  for (const { name } of ALL_SETTINGS) delete process.env[name];
  return readSettings({
    DATA_DIR: dataDir,
    HOST: '127.0.0.1',
    // A browser keeps unsaved typing by address, and would offer the demo's to a real site on 4321.
    PORT: '0',
    OWNER_PASSWORD: makePassword(),
    STARTER: '0',
    BACKUP_CRON: 'off',
    REBUILD_CRON: 'off',
  });
}

/** The site's address, once all its pages are there. */
async function liveAddress(settings: Settings, signal: AbortSignal): Promise<string> {
  for (;;) {
    await sleep(LOOK_EVERY_MS, undefined, { signal });
    const server = runningServer(settings.dataDir);
    if (!server) continue;
    const { state } = await ownerClient(settings)('getPublishStatus');
    if (state === 'live') return server.url;
    if (state === 'failed') throw new Error('The pages could not be built. The log says why.');
  }
}

export async function demo(): Promise<void> {
  const stopping = new AbortController();
  void stopRequested().then(() => stopping.abort());
  const folder = mkdtempSync(join(tmpdir(), 'squash-previews-demo-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  const settings = demoSettings(join(folder, 'data'));
  const resultsFile = join(folder, 'results.txt');

  console.log('Making the demo. This takes a moment.');
  let served: Promise<void> | undefined;
  try {
    const results = await fillDemo(settings, new Date(), stopping.signal);
    writeFileSync(resultsFile, `${results}\n`);
    stopping.signal.throwIfAborted();
    served = start(settings);
    const address = await Promise.race([liveAddress(settings, stopping.signal), served]);
    if (!address) return;
    console.log(`
Today's results, to paste on the desk. They are also in ${resultsFile}

${results}

The site:  ${address}/
The desk:  ${address}/admin
Password:  ${settings.ownerPassword}

Press Ctrl-C to stop the demo and remove it.`);
  } catch (error) {
    if (!stopping.signal.aborted) throw error;
  }
  await served;
}
