import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { once } from 'node:events';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { fillDemo } from '../../src/cli/demo/fill.ts';
import { morningAt } from '../../src/cli/demo/morning.ts';
import { readSettings } from '../../src/server/host/settings.ts';
import { recordView } from '../../src/views/record/record.ts';
import { toSite } from '../../src/views/site.ts';
import { startCommand } from '../support/command.ts';
import { folderWith } from '../support/files.ts';
import { testApp } from '../support/test-app.ts';

test('at every hour of the year it is morning at some venue', () => {
  for (let hour = 0; hour < 366 * 24; hour += 5) {
    const now = new Date(Date.UTC(2032, 0, 1, hour, 59));
    expect([7, 8, 9, 10, 11]).toContain(morningAt(now).hour);
  }
});

test.each(['2031-12-31T23:59:00Z', '2032-03-28T08:00:00Z'])(
  'made at %s, it has a record, and a day whose picks are open and whose results paste cleanly',
  async (now) => {
    const dataDir = folderWith();
    const results = await fillDemo(readSettings({ DATA_DIR: dataDir }), new Date(now));
    const { owner, store, setClock, wait } = testApp({ dataDir });
    setClock(now);
    const open = store.matches.all().filter(({ result }) => !result);
    const today = morningAt(new Date(now)).toISODate();
    expect(open.map(({ rndName, date_time }) => [rndName, date_time.slice(0, 10)])).toEqual(
      Array(8).fill(['Quarter Final', today]),
    );
    for (const { id, name_one } of open.filter(({ pick }) => !pick))
      await owner.saveMatch({ id, predictionString: name_one });

    wait(60);
    const input = { tourn_id: open[0]!.tourn_id, text: results };
    const review = await owner.post('/api/paste/review', input);
    expect(review.body).toMatchObject({ doubts: [], skipped: [], problems: [] });
    expect((await owner.post('/api/paste/confirm', input)).body.results).toBe(8);
    const record = recordView(toSite(await owner.read('/api/snapshot')));
    expect(record).toMatchObject({ lateCount: 0, imported: null, pickCount: 114 });
    expect(record.picks?.overall[0]?.right).toMatch(/ of 114$/);
  },
  60_000,
);

function startDemo(env = {}) {
  const [temporary, cwd] = [folderWith(), folderWith()];
  const demo = startCommand(['demo'], { TMPDIR: temporary, ...env }, cwd);
  onTestFinished(() => void demo.child.kill());
  const left = () => readdirSync(temporary).filter((name) => name.includes('demo'));
  return { ...demo, cwd, left };
}

test('it heeds no setting, is served with its password, and is gone after Ctrl-C', async () => {
  const busy = createServer().listen(0, '127.0.0.1');
  await once(busy, 'listening');
  onTestFinished(() => void busy.close());
  const real = folderWith();
  const demo = startDemo({
    PORT: `${(busy.address() as AddressInfo).port}`,
    HOST: 'not a host',
    DATA_DIR: join(real, 'data'),
    DEPLOY_TO: join(real, 'site'),
    BACKUP_TO: join(real, 'copies'),
    SITE_URL: 'https://real.example/squash',
    VISIT_COUNTER: 'https://count.example/script.js',
  });
  await expect.poll(demo.output, { timeout: 150_000 }).toContain('Ctrl-C');
  const printed = (label: string) => new RegExp(`${label} +(\\S+)`).exec(demo.output())![1]!;
  const address = printed('The site:');
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  const home = await (await fetch(address)).text();
  expect(home).toContain('Quay Open');
  expect(home).not.toMatch(/real\.example|count\.example/);
  const login = await fetch(`${address}api/session`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ password: printed('Password:') }),
  });
  expect(login.status).toBe(200);
  expect(demo.output()).toContain(readFileSync(printed('also in'), 'utf8'));

  demo.child.kill('SIGINT');
  expect((await demo.finished).code).toBe(0);
  expect([demo.left(), readdirSync(real), readdirSync(demo.cwd)]).toEqual([[], [], []]);
  expect(existsSync(printed('also in'))).toBe(false);
}, 180_000);

test('stopped while it is being made, it leaves nothing', async () => {
  const demo = startDemo();
  await expect.poll(demo.output, { timeout: 30_000 }).toContain('Making the demo');
  expect(demo.left()).toHaveLength(1);
  demo.child.kill('SIGINT');
  expect((await demo.finished).code).toBe(0);
  expect(demo.left()).toEqual([]);
}, 60_000);
