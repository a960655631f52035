import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createApp } from '../../src/server/app.ts';
import { Database } from '../../src/server/db/database.ts';
import { Store } from '../../src/server/db/store.ts';
import { explainDiskFault } from '../../src/server/disk-fault.ts';
import { log } from '../../src/server/log.ts';
import { ANN_V_BEA, seededApp, SERVICE, SITE_URL } from '../support/test-app.ts';

test.each([
  ['max_page_count = 1', 'max_page_count = 1000000', 'The disk is full'],
  ['query_only = 1', 'query_only = 0', 'read-only'],
])(
  'under %s a write is refused with its cause, and works again later',
  async (fault, cure, cause) => {
    const { dataDir, store: seeded } = await seededApp();
    const database = new Database(join(dataDir, 'archive.db'));
    const logged = vi.spyOn(log, 'error').mockReturnValue();
    onTestFinished(() => {
      logged.mockRestore();
      database.close();
    });
    const { clock } = seeded;
    const store = new Store(database, dataDir, clock, () => {});
    const app = createApp({
      store,
      clock,
      siteUrl: () => SITE_URL,
      ownerKey: 'key',
      publishing: { status: () => ({ state: 'live' }) } as any,
    });
    const save = () =>
      app.request(`${SERVICE}/matches/add`, {
        method: 'POST',
        headers: { authorization: 'Bearer key' },
        body: JSON.stringify({ ...ANN_V_BEA, summary: 'word '.repeat(9000) }),
      });

    database.get(`PRAGMA ${fault}`);
    const refused = await save();
    expect([refused.status, await refused.text()]).toEqual([503, expect.stringContaining(cause)]);
    expect(logged).toHaveBeenCalledOnce();
    expect(await (await app.request(`${SERVICE}/getMatches/1`)).json()).toEqual([]);
    database.get(`PRAGMA ${cure}`);
    expect((await save()).status).toBe(201);
  },
);

test("a file's fault is found behind other errors, and no other is blamed on the disk", () => {
  const cause = Object.assign(new Error('write'), { code: 'ENOSPC' });
  expect(explainDiskFault(new Error('Outer', { cause }))).toContain('The disk is full');
  expect(explainDiskFault(new Error('Other'))).toBeUndefined();
});
