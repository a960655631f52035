import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Store } from '../../../../src/server/db/store.ts';
import { exportBytes } from '../../../../src/server/intake/export/export-bytes.ts';
import { importFile } from '../../../../src/server/intake/import-file.ts';
import { loadStarter } from '../../../../src/server/intake/starter/load-starter.ts';
import { ANN_WINS, seededApp, SERVICE } from '../../../support/test-app.ts';
import { emptyArchive, result, RESULTS } from '../empty-archive.ts';

function contents(store: Store) {
  const tournaments = store.tournaments.all();
  const matches = tournaments
    .flatMap(({ tourn_id }) => store.matches.ofTournament(tourn_id))
    .map(({ version, ...match }) => ({
      ...match,
      players: [match.id_name_one, match.id_name_two].map((id) => store.players.get(id)),
      statements: store.statements.ofMatch(match.id).map(({ id, ...statement }) => statement),
      hidden: store.hiddenFacts.ofMatch(match.id),
    }));
  return { tournaments, matches };
}

function expectRoundTrip(store: Store) {
  const bytes = exportBytes(store, 'csv');
  const [before, revision] = [contents(store), store.revision()];
  const copy = emptyArchive().store;
  importFile(copy, bytes);
  expect(contents(copy)).toEqual(before);
  expect(importFile(store, bytes)).toMatchObject({ added: 0, updated: 0 });
  expect(store.revision()).toBe(revision);
}

test('the starter archive comes back the same', { timeout: 60_000 }, async () => {
  const { store } = emptyArchive();
  await loadStarter(store);
  expectRoundTrip(store);
});

test('impossible, unreadable and missing scores come back as they were', () => {
  const { store, loadAsStated } = emptyArchive();
  const scores = ['13-9, 11-2, 11-2', '4-11, 4-11, 4-11', 'see report', '3-1', ''];
  loadAsStated(
    RESULTS,
    ...scores.map((score, index) => result({ score, tournament: `Open ${index}` })),
  );
  expectRoundTrip(store);
});

test('ids, namesakes, drafts, statements, long write-ups and the standing of picks come back', async () => {
  const { store, owner, addMatch, wait } = await seededApp();
  const binned = await addMatch({ rndName: 'Round 1' });
  await owner.get(`${SERVICE}/deleteMatch/${binned.id}/`);
  const summary = `    code\n${'Long\u00a0words. '.repeat(4000)}\n\n`;
  const { id } = await addMatch({
    predictionString: '3-1\u00a0One',
    summary,
    seed_one: '9/16',
    rank_two: 4,
    country_one: null,
    date_time: '2030-05-06 00:00',
  });
  wait(60);
  await owner.saveMatch({ id, result: ANN_WINS });
  await owner.savePlayer({ id_name: 'other-ann', name: 'Ann One', gender: 0, aliases: ['Annie'] });
  const twins = await addMatch({
    id_name_two: 'other-ann',
    rndName: 'Semi Final',
    result: { winner: 'other-ann', status: 'walkover' },
  });
  await addMatch({
    id_name_one: 'cat-three',
    publish_at: '2031-01-01T09:00:00Z',
    schedule: 'postponed',
    predictionString: 'Two',
    summary: 'Soon.',
  });
  await owner.saveStatements(id, [
    { text: '=Fact', subject: 'dan-four', evidence: [twins.id] },
    { key: 'form:ann-one', hidden: true },
  ]);
  expect(contents(store).matches).toMatchObject([
    { statements: [{ text: '=Fact' }], pick_log: { imported: false } },
    {},
    { draft: true },
  ]);
  expectRoundTrip(store);
});

test('an export joins an archive that uses its ids for other things', () => {
  const [from, into] = [emptyArchive(), emptyArchive()];
  from.load(RESULTS, result());
  into.load(RESULTS, result({ tournament: 'Pier Open 2023', date: '2023-01-01' }));
  expect(importFile(into.store, exportBytes(from.store, 'csv'))).toMatchObject({ added: 1 });
  expect(into.store.matches.published()).toMatchObject([
    { id: 1, tourn_id: 1 },
    { id: 2, tourn_id: 2 },
  ]);
});

test('any text in any field comes back as it was typed', { timeout: 60_000 }, async () => {
  const awkward = [
    '=Four & <Sons>',
    "'=x",
    "'t Hart",
    '-',
    'N/A',
    '03-Jan',
    '3-1',
    '[1]',
    '1.0',
    '@a',
    '+1',
    'One, Ann',
    '選手 三',
    'e\u0301',
    'a;"b"',
    '45000',
    'Ann (EGY)',
  ];
  const text = fc.oneof(
    fc.constantFrom(...awkward),
    fc.string({ minLength: 1, maxLength: 10 }).filter((each) => each.trim() !== ''),
  );
  const fields = fc.record({
    name: text,
    other: text,
    event: text,
    court: text,
    pick: text,
    seed: text,
    summary: fc.array(fc.oneof(text, fc.constantFrom('\n', '\t', ' '))),
  });
  const { store, owner, addMatch } = await seededApp();
  await addMatch();
  for (const { name, other, event, court, pick, seed, summary } of await fc.sample(fields, {
    seed: 5,
    numRuns: 80,
  })) {
    const { tourn_id } = (
      await owner.saveTournament({ name: event, city: court, end_date: '2030-06-01' })
    ).body;
    const id_name_one = (await owner.savePlayer({ name, gender: 1 })).body.id_name;
    const id_name_two = (await owner.savePlayer({ name: other, gender: 1 })).body.id_name;
    await addMatch({
      tourn_id,
      id_name_one,
      id_name_two,
      court,
      predictionString: pick,
      seed_two: seed.slice(0, 10),
      summary: summary.join(''),
      result: { winner: id_name_two },
    });
  }
  expectRoundTrip(store);
});
