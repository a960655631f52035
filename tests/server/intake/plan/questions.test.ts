import { expect, test } from 'vitest';
import { importFile } from '../../../../src/server/intake/import-file.ts';
import { savePlayer } from '../../../../src/server/players/save.ts';
import { seededApp } from '../../../support/test-app.ts';
import { csv, emptyArchive, result, RESULTS } from '../empty-archive.ts';

const FILE = csv(
  RESULTS,
  result({ round: 'Semi Final', winner: 'A. One', loser: 'Gil Seven' }),
  result({ round: 'Semi Final', winner: 'Hal Eight', loser: 'Ivy Nine' }),
  result({ winner: 'A. One', loser: 'Hal Eight' }),
);

function archiveWith(...ids: string[]) {
  const { store } = emptyArchive();
  store.transaction(() => {
    for (const id_name of ids) savePlayer(store, { id_name, name: 'Ann One', gender: 0 });
  });
  return store;
}

test('an open question refuses an import and its dry run, and the review lists it once', async () => {
  const { owner, store } = await seededApp();
  const before = store.players.all();
  const question = { line: 2, key: 'file:player:women:aone', kind: 'player' };
  for (const query of ['', '?dry_run=1', '?skip_bad_rows=1', '?choices={"player":"stale"}']) {
    const { status, body } = await owner.post(`/api/import${query}`, FILE);
    expect([status, body.problems]).toMatchObject([
      400,
      [{ ...question, message: 'Who is "A. One"?' }],
    ]);
  }
  const { body: review } = await owner.post('/api/import/review', FILE);
  expect(review).toMatchObject({ added: 1, questions: [{ ...question, chosen: null }] });
  expect(store.players.all()).toEqual(before);

  const choices = JSON.stringify({ [question.key]: review.questions[0].choices[0].value });
  const { body } = await owner.post(`/api/import?choices=${choices}`, FILE);
  expect(body.added).toBe(3);
  expect(store.players.get('a-one')).toBeUndefined();
  expect((await owner.post('/api/import?choices=yes', FILE)).body.error.field).toBe('choices');
});

test.each([
  [{ player: 'player:ann' }, 3, 2],
  [{ player: 'as_stated' }, 3, 0],
  [{ all: 'as_stated' }, 3, 0],
  [{ all: 'as_stated', player: 'new', 'file:player:women:aone': 'player:ann' }, 3, 2],
  [{ player: 'skip' }, 1, 0],
])('%o adds %i matches, %i of them the known player’s', (choices, added, hers) => {
  const store = archiveWith('ann');
  expect(importFile(store, FILE, { choices }).added).toBe(added);
  expect(store.matches.ofPlayer('ann')).toHaveLength(hers);
});

test('a line that is skipped after it was saved leaves nothing behind, and its answer is listed', () => {
  const store = archiveWith();
  const twice = csv(
    RESULTS,
    result({ round: 'Semi Final' }),
    result({ round: 'Semi Final', loser: 'Gil Seven' }),
  );
  const options = { choices: { all: 'skip' } };
  expect(importFile(store, twice, { ...options, review: true })).toMatchObject({
    questions: [{ line: 3, chosen: 'skip' }],
  });
  expect(importFile(store, twice, options)).toMatchObject({ added: 1, skipped: 1 });
  expect(store.players.get('gil-seven')).toBeUndefined();
});

test('a name that two players share is never taken as it stands, and "new" adds one player', () => {
  const store = archiveWith('ann', 'other-ann');
  const file = Buffer.from(FILE.toString().replaceAll('A. One', 'Ann One'));
  expect(() => importFile(store, file, { choices: { all: 'as_stated' } })).toThrow('"Ann One"?');
  expect(importFile(store, file, { choices: { player: 'new' } }).added).toBe(3);
  expect(store.players.all().filter(({ name }) => name === 'Ann One')).toHaveLength(3);
});

test('a name that is answered to be new is doubted no further', () => {
  const file = csv(RESULTS, result({ tournament: 'Hill Open', winner: 'Anne One' }));
  const report = importFile(archiveWith('ann'), file, { choices: { player: 'new' } });
  expect(report).toMatchObject({ added: 1, problems: [] });
});

test('a long table’s near name goes in and is reported, but its initial is asked about', () => {
  const store = archiveWith('ann');
  const long = (winner: string) => {
    const years = Array.from({ length: 200 }, (_, index) => 1900 + (index >> 1));
    const finals = years.map((year, index) =>
      result({
        tournament: `${index % 2 ? 'Quay' : 'Hill'} Open ${year}`,
        date: `${year}-0${3 + (index % 2)}-09`,
        winner,
        loser: 'Gil Seven',
      }),
    );
    return importFile(store, csv(RESULTS, ...finals), { dry_run: true });
  };
  expect(long('Anne One').problems).toEqual([
    { line: 2, message: 'Anne One is taken as a new player, but may be Ann One.' },
  ]);
  expect(() => long('A. One')).toThrow('a question is unanswered');
});

test('a table’s initials are those of the fixture that they fit, as at the desk', () => {
  const { load } = emptyArchive();
  load(
    'tournament,draw,round,date,player_one,player_two',
    'Quay Open 2024,women,Final,2024-03-09,Ann One,Bea Two',
  );
  expect(load(RESULTS, result({ winner: 'B. Two', loser: 'A. One' }))).toMatchObject({
    added: 0,
    updated: 1,
  });
});

test('a file that gives no row is refused, even when bad rows are to be skipped', () => {
  const store = archiveWith();
  expect(() => importFile(store, csv(RESULTS))).toThrow('Nothing was imported');
  const bad = csv(RESULTS, result({ round: '' }));
  expect(() => importFile(store, bad, { skip_bad_rows: true })).toThrow('No row in this file');
});
