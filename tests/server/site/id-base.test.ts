import { afterEach, expect, test, vi } from 'vitest';
import { openArchive } from '../../../src/server/host/open-archive.ts';
import { readSettings } from '../../../src/server/host/settings.ts';
import { readSnapshot } from '../../../src/server/snapshot/snapshot.ts';
import { atomOf } from '../../../src/views/feeds/atom.ts';
import { calendarView, icalendarOf } from '../../../src/views/feeds/calendar.ts';
import { dailyView } from '../../../src/views/feeds/daily.ts';
import { feedView } from '../../../src/views/feeds/feed.ts';
import { fixture, siteOf } from '../../support/archive.ts';
import { folderWith, writeFiles } from '../../support/files.ts';

afterEach(() => vi.unstubAllEnvs());

async function baseAfterStart(DATA_DIR: string, SITE_URL?: string) {
  const store = await openArchive(readSettings({ DATA_DIR, SITE_URL, STARTER: '0' }));
  const { id_base } = readSnapshot(store).site;
  store.close();
  return id_base;
}

function publishAt(address: string, id_base?: string) {
  const { origin, pathname } = new URL(address);
  vi.stubEnv('SITE_URL', origin);
  vi.stubEnv('BASE_URL', pathname);
  const match = fixture('Final', 'ann', 'bea', {
    summary: 'Text',
    predictionString: 'One',
    date_time: '2021-06-05 18:00',
  });
  const site = siteOf([match], { site: { id_base } });
  return atomOf(feedView(site)) + atomOf(dailyView(site)) + icalendarOf(calendarView(site, 1)!);
}

const idsIn = (text: string) => text.match(/<id>.*<\/id>|^UID:.*/gm);

test.each(['https://old.example.org', 'https://old.example.org:8443/squash'])(
  'a site that leaves %s keeps its ids, and links to its new address',
  async (old) => {
    const dataDir = folderWith();
    await baseAfterStart(dataDir, old);
    const moved = publishAt(
      'https://example.com',
      await baseAfterStart(dataDir, 'https://example.com'),
    );
    expect(idsIn(moved)).toHaveLength(6);
    expect(idsIn(moved)).toEqual(idsIn(publishAt(old)));
    expect(moved.replace(/<id>.*<\/id>|^UID:.*/gm, '')).not.toContain('old.example.org');
  },
);

test.each([
  ['https://old.example.org/squash', 'https://old.example.org/squash'],
  ['http://127.0.0.1:4321', 'https://example.com'],
])('a site published at %s, then upgraded and moved at once, has ids of %s', async (old, base) => {
  const dataDir = folderWith();
  await baseAfterStart(dataDir);
  writeFiles(dataDir, { 'releases/site/feed.xml': publishAt(old) });
  expect(await baseAfterStart(dataDir, 'https://example.com')).toBe(base);
});

test.each([
  undefined,
  'http://localhost:4321',
  'http://squash.localhost',
  'http://[::1]:4321',
  'http://192.168.1.20',
  'http://laptop.local',
])('a trial at %s leaves the ids to the first public address', async (trial) => {
  const dataDir = folderWith();
  expect(await baseAfterStart(dataDir, trial)).toBeUndefined();
  expect(await baseAfterStart(dataDir, 'https://example.org')).toBe('https://example.org');
  expect(await baseAfterStart(dataDir, trial)).toBe('https://example.org');
});
