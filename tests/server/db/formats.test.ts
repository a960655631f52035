import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { expect, test } from 'vitest';
import { listBackups } from '../../../src/server/backup/backup-folder.ts';
import { restoreBackup } from '../../../src/server/backup/restore-backup.ts';
import { MIGRATIONS } from '../../../src/server/db/migrations/index.ts';
import { openStore } from '../../../src/server/db/open-store.ts';
import { openArchive } from '../../../src/server/host/open-archive.ts';
import { readSettings } from '../../../src/server/host/settings.ts';
import { pickNote } from '../../../src/views/record/pick-note.ts';
import { toSite } from '../../../src/views/site.ts';
import { recordsIn, runSql } from '../../support/backups.ts';
import { folderWith, writeFiles } from '../../support/files.ts';
import { SERVICE, testApp } from '../../support/test-app.ts';

const VERSIONS = MIGRATIONS.map((_, index) => index + 1);
const LAST_WHOLE_DUMP = 5;
const ONE_HISTORY = 27;

/** A later sample holds only what it adds to the one before. */
const sampleOf = (version: number): string =>
  (version > LAST_WHOLE_DUMP ? sampleOf(version - 1) : '') +
  readFileSync(new URL(`formats/${version}.sql`, import.meta.url), 'utf8');

function folderOf(version: number) {
  const dataDir = folderWith();
  runSql(dataDir, `BEGIN; ${sampleOf(version)} COMMIT; PRAGMA journal_mode = WAL`);
  return dataDir;
}

function schemaAfter(sql: string) {
  using database = new DatabaseSync(':memory:');
  database.exec(sql);
  return database.prepare('SELECT name, sql FROM sqlite_schema ORDER BY name').all();
}

test.each(VERSIONS)('version %i has a sample with its schema, and a row in the docs', (version) => {
  const migrations = MIGRATIONS.slice(0, version).join('');
  expect(schemaAfter(sampleOf(version))).toEqual(schemaAfter(migrations));
  const docs = readFileSync(
    new URL('../../../docs/reference/format-versions.md', import.meta.url),
    'utf8',
  );
  expect(docs).toMatch(new RegExp(`^\\| ${version} +\\|`, 'm'));
});

test.each(VERSIONS)('a database of version %i opens with every record', async (version) => {
  const dataDir = folderOf(version);
  const before = recordsIn(dataDir);
  expect(Object.keys(before).filter((table) => before[table]!.length === 0)).toEqual([]);

  const { owner } = testApp({ dataDir });
  if (version < ONE_HISTORY) delete before.import_changes;
  expect(recordsIn(dataDir)).toMatchObject(before);
  expect(await owner.read(`${SERVICE}/getMatch/1`)).toMatchObject({
    summary: "Ann's “length” should tell. محمد 🎾",
  });
  expect((await owner.get('/api/snapshot')).status).toBe(200);
  expect(listBackups(dataDir)).toHaveLength(version < MIGRATIONS.length ? 1 : 0);
});

test.each(VERSIONS.slice(0, -1))('the backup before upgrading %i restores it', async (version) => {
  const dataDir = folderOf(version);
  const before = recordsIn(dataDir);
  openStore({ dataDir }).close();

  const file = join(dataDir, 'backups', listBackups(dataDir)[0]!.name);
  const { manifest } = await restoreBackup(dataDir, file, new Date());
  expect(manifest.format_version).toBe(version);
  const links = before.private_links && { private_links: [] };
  expect(recordsIn(dataDir)).toEqual({ ...before, ...links, sessions: [] });
});

test('a folder and a backup of version 5 start whole, with no starter or first-run screen', async () => {
  const upgraded = folderOf(5);
  const before = { ...recordsIn(upgraded), sessions: [], import_changes: expect.any(Array) };
  runSql(upgraded, 'DELETE FROM sessions');
  const start = async (DATA_DIR: string) => (await openArchive(readSettings({ DATA_DIR }))).close();
  await start(upgraded);

  const restored = folderWith();
  const file = join(upgraded, 'backups', listBackups(upgraded)[0]!.name);
  expect((await restoreBackup(restored, file, new Date())).manifest.format_version).toBe(5);
  await start(restored);
  for (const dataDir of [upgraded, restored]) {
    expect(recordsIn(dataDir)).toMatchObject(before);
    expect(await testApp({ dataDir }).owner.read('/api/first-run')).toMatchObject({
      is_pending: false,
    });
  }
});

test('an import that version 5 remembered is undone', async () => {
  const { owner, store } = testApp({ dataDir: folderOf(5) });
  expect((await owner.post('/api/imports/1/undo')).body.undo).toMatchObject({
    removed: { matches: 1, players: 1 },
    kept: [],
  });
  expect([store.matches.get(3), store.tournaments.get(1)?.draws]).toEqual([undefined, {}]);
});

test('a pick that version 20 scored with no time zone keeps its verdict, until one is chosen', async () => {
  const dataDir = folderOf(20);
  const pick = { winner: 'ann-one', loser: 'bea-two', games: null };
  // An hour after the start in Cairo.
  const changes = [{ at: '2030-04-30T17:00:00.123Z', pick }];
  const log = { changes, frozen_at: '2030-04-30T18:00:00.123Z', imported: false };
  const result = { winner: 'ann-one', score: '', minutes: null, status: 'played' };
  runSql(
    dataDir,
    `UPDATE tournaments SET time_zone = NULL, city = 'Cairo', country = 'EGY';
     UPDATE matches SET day = '2030-04-30', time = '19:00:00', draft = 0, prediction = 'One',
       pick = '${JSON.stringify({ winner: 'ann-one', games: null, made_at: changes[0]!.at })}',
       pick_log = '${JSON.stringify(log)}', result = '${JSON.stringify(result)}' WHERE id = 1`,
  );
  const { owner, visitor } = testApp({ dataDir });
  async function standing() {
    const { archive } = toSite(await visitor.read('/api/snapshot'));
    return [
      archive.tournaments.get(1)!.timeZone,
      pickNote(archive, archive.matches.get(1)!).verdict,
    ];
  }
  expect(await standing()).toEqual(['Africa/Cairo', 'Right']);
  for (const edit of [{ court: '2' }, { result: null }, { result }])
    expect((await owner.saveMatch({ id: 1, ...edit })).status).toBe(200);
  expect(await standing()).toEqual(['Africa/Cairo', 'Right']);
  await owner.saveTournament({ tourn_id: 1, time_zone: 'Africa/Cairo' });
  expect(await standing()).toEqual(['Africa/Cairo', null]);
});

test('each kind of image that version 26 kept is undone', async () => {
  const dataDir = folderOf(26);
  const player = { id_name: 'eve-five', name: 'Eve Five', gender: 0, country: null, picture: null };
  const eve = { ...player, aliases: ['E Five'], earlier_records: [], height_cm: 170 };
  const days = { start_date: '2031-01-01', end_date: '2031-01-02' };
  const quay = {
    name: 'Quay',
    tFormat: '16',
    ...days,
    draws: {},
    sudden_death: false,
    tier: 'Gold',
  };
  const statements = [{ id: 90, text: 'Imported.', subject: null, evidence: [2] }];
  const images = [
    ['player', 'eve-five', eve, { ...eve, country: 'WAL', hand: 'left' }],
    [
      'tournament',
      90,
      { ...quay, inferred: ['end_date'] },
      { ...quay, venue: 'Hall', inferred: [] },
    ],
    ['ranking', '2031-01-06 women', [['ann-one', 1]], [['eve-five', 1]]],
    ['statements', 2, null, { statements, hidden: ['form:eve-five'] }],
  ];
  const cell = (image: unknown) => (image ? `'${JSON.stringify(image)}'` : 'NULL');
  runSql(
    dataDir,
    `INSERT INTO players (id_name, name, gender, country, aliases, life)
       VALUES ('eve-five', 'Eve Five', 0, 'WAL', '["E Five"]', '{"height_cm":170,"hand":"left"}');
     INSERT INTO tournaments (tourn_id, name, format, start_date, end_date, draws, sudden_death, billing)
       VALUES (90, 'Quay', '16', '2031-01-01', '2031-01-02', '{}', 0, '{"tier":"Gold","venue":"Hall"}');
     INSERT INTO rankings VALUES ('2031-01-06 women', 1, '[["eve-five",1]]');
     INSERT INTO statements VALUES (90, 2, 0, 'Imported.', NULL, '[2]');
     INSERT INTO hidden_facts VALUES (2, 'form:eve-five');
     INSERT INTO imports (id, imported_at, last_match_id) VALUES (9, '', 3);
     INSERT INTO import_changes VALUES ${images.map(
       ([kind, key, earlier, later]) =>
         `(9, '${kind}', ${typeof key === 'number' ? key : `'${key}'`}, ${cell(earlier)}, ${cell(later)})`,
     )}`,
  );

  const { owner, store } = testApp({ dataDir });
  expect((await owner.post('/api/imports/9/undo')).body.undo.kept).toEqual([]);
  expect(store.players.get('eve-five')).toEqual(eve);
  const tournament = store.tournaments.get(90)!;
  expect([tournament.tier, tournament.venue]).toEqual(['Gold', undefined]);
  expect([...store.inferredFacts.of(tournament)]).toEqual(['end_date']);
  expect(store.rankings.get({ date: '2031-01-06', draw: 'women' })?.entries).toEqual([
    { id_name: 'ann-one', rank: 1 },
  ]);
  expect([store.statements.ofMatch(2), store.hiddenFacts.ofMatch(2)]).toEqual([[], []]);
});

test.each([
  ['its backup', (dataDir: string) => writeFiles(dataDir, { backups: 'Not a folder' })],
  ['a migration', (dataDir: string) => runSql(dataDir, 'CREATE TABLE earlier_results (a, b)')],
])('an upgrade changes nothing when %s fails', (_, spoil) => {
  const dataDir = folderOf(1);
  spoil(dataDir);
  const before = recordsIn(dataDir);
  expect(() => openStore({ dataDir })).toThrow('stays at format version 1');
  expect([recordsIn(dataDir), listBackups(dataDir)]).toEqual([before, []]);
});
