import { crc32 } from 'node:zlib';
import { expect, test } from 'vitest';
import { mapReferences } from '../../../../src/api/writing/references.ts';
import { followCalendar, publishDueDrafts } from '../../../../src/server/clock-work.ts';
import type { Store } from '../../../../src/server/db/store.ts';
import { exportBytes } from '../../../../src/server/intake/export/export-bytes.ts';
import { importFile } from '../../../../src/server/intake/import-file.ts';
import { loadStarter } from '../../../../src/server/intake/starter/load-starter.ts';
import { readSnapshot } from '../../../../src/server/snapshot/snapshot.ts';
import { ownerApiAt, TEST_OWNER_KEY } from '../../../support/owner-api.ts';
import { randomChanges } from '../../../support/random-changes.ts';
import { SITE_URL, testApp } from '../../../support/test-app.ts';

const RUNS = Number(process.env.RANDOM_RUNS ?? 1);
const FIRST_SEED = Number(process.env.RANDOM_SEED ?? 1);

/** An archive after every kind of write, in a random order. */
async function randomArchive(seed: number) {
  const { app, store, wait } = testApp();
  const local = { incoming: { socket: { remoteAddress: '192.0.2.1' } } };
  const api = ownerApiAt(SITE_URL, TEST_OWNER_KEY, (url, init) => app.request(url, init, local));
  async function moveClock(ms: number) {
    wait(ms / 1000);
    await publishDueDrafts(store);
    await followCalendar(store);
  }
  const subject = {
    owner: { ...api, untilLive: async () => undefined },
    snapshot: async () => readSnapshot(store),
    now: () => store.clock().getTime(),
    untilSent: () => moveClock(1000),
    moveClock,
  };
  const { kinds, make, someOf } = await randomChanges(subject, seed);
  for (const kind of someOf(kinds, kinds.length)) await make(kind);
  return store;
}

const UNCARRIED =
  /^(picture|lead_picture|picture_credit|picture_focus|picture_caption|url|current_tourn_id|statement_id)$/;

/** Each exported record as text, with every number that names a record made from what it names. */
function recordsOf(store: Store): string[] {
  const { format_version, revision, checksum, ...file } = JSON.parse(
    Buffer.from(exportBytes(store, 'json')).toString(),
  );
  const numbering = (records: any[], id: string, keyOf: (record: any) => unknown[]) => {
    const numbers = new Map(records.map((each) => [each[id], crc32(keyOf(each).join()) % 1e9]));
    return (given: number) => numbers.get(given) ?? 0;
  };
  const tournament = numbering(file.tournaments, 'tourn_id', (t) => [t.name, t.end_date]);
  const match = numbering([...file.matches, ...file.trash], 'id', (m) => [
    ...[tournament(m.tourn_id), m.rndName, m.id_name_one, m.id_name_two, m.deleted_at],
  ]);
  const article = numbering([...file.articles, ...file.article_trash], 'id', (a) => [a.title]);
  const ids = { match, tournament, article, player: (id: string) => id };
  function plain(this: any, key: string, value: any) {
    if (UNCARRIED.test(key) || key === 'id' || (key === 'version' && 'body' in this)) return;
    if (key.endsWith('tourn_id')) return tournament(value);
    if (key === 'match_id') return match(value);
    if (key === 'evidence') return value.map(match);
    if (typeof value === 'string') return mapReferences(value, ids, SITE_URL);
    const isObject = value?.constructor === Object;
    return isObject ? Object.fromEntries(Object.entries(value).sort()) : value;
  }
  return Object.entries(file).flatMap(([list, records]) =>
    [records].flat().map((record) => `${list} ${JSON.stringify(record, plain)}`),
  );
}

test.for(Array.from({ length: RUNS }, (_, run) => FIRST_SEED + run))(
  'a random archive comes back beside the starter with the same records (seed %i)',
  { timeout: 120_000 },
  async (seed) => {
    const from = await randomArchive(seed);
    const { store, setClock } = testApp();
    setClock(from.now());
    await loadStarter(store);
    const starter = recordsOf(store).filter((record) => !/^(site|erased_picks) /.test(record));

    const bytes = exportBytes(from, 'json');
    importFile(store, bytes, { siteUrl: SITE_URL });
    expect(recordsOf(store).sort()).toEqual([...starter, ...recordsOf(from)].sort());

    for (const archive of [store, from]) {
      const before = exportBytes(archive, 'json');
      const report = importFile(archive, bytes, { siteUrl: SITE_URL });
      expect(report).toMatchObject({ added: 0, updated: 0 });
      expect(report.problems.filter(({ message }) => !message.includes('picture'))).toEqual([]);
      expect(Buffer.compare(exportBytes(archive, 'json'), before)).toBe(0);
    }
  },
);
