import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { backedUpApp, checksumsIn, sha256 } from '../support/backups.ts';
import { runCommand } from '../support/command.ts';
import { folderWith } from '../support/files.ts';
import { needProgram } from '../support/programs.ts';
import { KEYS, startStore } from '../support/seaweed.ts';
import { startSite } from '../support/site.ts';
import { SITE_URL } from '../support/test-app.ts';

const LONG = { timeout: 120_000, interval: 250 };

test(
  'a replacement server harms nothing of the lost one, and one restore gives the same site',
  { timeout: 360_000 },
  async (context) => {
    const { url, call } = await startStore(process.env.WEED_PATH || needProgram('weed', context));
    async function bucket() {
      const listing = await (await call('/site?list-type=2')).text();
      const files: Record<string, string> = {};
      for (const [, key] of listing.matchAll(/<Key>([^<]*[^/])<\/Key>/g)) {
        files[key!] = sha256(await (await call(`/site/${key}`)).bytes());
      }
      return files;
    }
    const DEPLOY_TO = join(folderWith(), 'www');
    const places = { DEPLOY_TO, BACKUP_TO: 's3://site/safe', AWS_ENDPOINT_URL: url, ...KEYS };
    async function serving(env: Record<string, string>) {
      const site = await startSite({ ...places, SITE_URL, BACKUP_CRON: 'off', ...env });
      onTestFinished(async () => void (await site.stop()));
      return { ...site, upkeep: () => site.owner.get('/api/upkeep') };
    }
    const good = { last_good_at: expect.any(String), error: null, other_archive: null };
    const allGood = { copy: good, deploy: good };

    const { store, dataDir } = await backedUpApp();
    store.close();
    const lost = await serving({ DATA_DIR: dataDir });
    await expect.poll(lost.upkeep, LONG).toMatchObject(allGood);
    await lost.stop();
    const site = checksumsIn(join(dataDir, 'releases/site'));
    expect(Object.keys(site).some((file) => file.endsWith('.webp'))).toBe(true);
    const before = [checksumsIn(DEPLOY_TO), await bucket()];
    rmSync(dataDir, { recursive: true });

    const DATA_DIR = folderWith();
    const replacement = await serving({ DATA_DIR, BACKUP_CRON: '* * * * * *' });
    const backupsTaken = () => replacement.output().split('Took a backup').length - 1;
    await expect.poll(backupsTaken, LONG).toBeGreaterThanOrEqual(20);
    const refused = { other_archive: { site_name: 'Squash Previews' } };
    expect(await replacement.upkeep()).toMatchObject({ copy: refused, deploy: refused });
    await replacement.stop();
    expect([checksumsIn(DEPLOY_TO), await bucket()]).toEqual(before);

    const restoring = (env = {}) => runCommand(['restore'], { ...places, DATA_DIR, ...env });
    expect(await restoring({ AWS_SECRET_ACCESS_KEY: 'wrong' })).toEqual({
      code: 1,
      output: expect.stringContaining('403 Signature'),
    });
    expect(await restoring()).toEqual({ code: 0, output: expect.stringContaining('one match') });
    const restored = await serving({ DATA_DIR });
    await expect.poll(restored.upkeep, LONG).toMatchObject(allGood);
    await restored.stop();
    expect(checksumsIn(join(DATA_DIR, 'releases/site'))).toEqual(site);
    const uncompressed = Object.entries(site).filter(([file]) => !/\.(gz|br)$/.test(file));
    expect(checksumsIn(DEPLOY_TO)).toMatchObject(Object.fromEntries(uncompressed));
  },
);
