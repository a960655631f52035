import { expect, test } from 'vitest';
import { pasteReview } from '../../../src/api/records/paste.ts';
import { seededApp } from '../../support/test-app.ts';

async function desk() {
  const api = await seededApp();
  const review = async (text: string, more = {}) =>
    pasteReview.parse((await api.owner.post('/api/paste/review', { text, ...more })).body);
  const confirm = (text: string, more = {}) =>
    api.owner.post('/api/paste/confirm', { text, ...more });
  return { ...api, review, confirm };
}

test('a review says what would happen, and saves nothing', async () => {
  const { store, review } = await desk();
  const revision = store.revision();
  const { matches } = await review('Semi-finals\nAnn One bt Dee Five 11-1, 11-2, 11-3');
  expect(matches).toMatchObject([
    { line: 2, action: 'add', draw: 'women', players: [{ state: 'known' }, { state: 'new' }] },
  ]);
  expect([store.revision(), store.players.get('dee-five')]).toEqual([revision, undefined]);
});

test('surnames put a result on its fixture, and nothing else in it changes', async () => {
  const { store, addMatch, confirm } = await desk();
  const written = { summary: 'Close.', predictionString: '3-1 One', draft: true };
  const before = await addMatch({ ...written, date_time: '2030-05-06 18:00' });
  const send = () => confirm('B. Two bt One 11-1, 11-2, 11-3', { date: '2030-05-07' });
  expect((await send()).body).toMatchObject({ results: 1, draft_ids: [] });
  expect(store.matches.get(before.id)).toMatchObject({
    ...written,
    id_name_one: 'ann-one',
    pick: before.pick,
    date_time: before.date_time,
    result: { winner: 'bea-two', score: '11-1, 11-2, 11-3' },
  });
  expect((await send()).body).toMatchObject({ results: 0, unchanged: 1 });
});

test('results are published with the higher seed first, and fixtures are drafts with facts', async () => {
  const { store, confirm } = await desk();
  const text = `Semi-finals
    [4] Bea Two (EGY) bt [1] Cat Three 11-1, 11-2, 11-3
    Final, 7 May
    7pm Bea Two v Ann One`;
  expect((await confirm(text, { choices: { namesake: 'as_stated' } })).body).toMatchObject({
    results: 1,
    fixtures: 1,
    draft_ids: [2],
  });
  expect(store.matches.ofTournament(1)).toMatchObject([
    { draft: false, id_name_one: 'cat-three' },
    { draft: true, seed_one: '4', country_one: 'EGY', date_time: '2030-05-07 19:00:00' },
  ]);
  expect((await confirm(text)).body).toMatchObject({ unchanged: 2, draft_ids: [] });
});

test('a repeated group result does not land on the rematch', async () => {
  const { store, addMatch, confirm } = await desk();
  await addMatch({ rndName: 'Pool Round 1' });
  await confirm('One bt Two 11-1, 11-2');
  const final = await addMatch();
  await confirm('One bt Two 11-1, 11-2');
  expect(store.matches.get(final.id)?.result).toBeNull();
});

test('a near match asks, and nothing is saved until it is answered', async () => {
  const { store, review, confirm } = await desk();
  const text = 'Semi-finals\nCat Three bt Dee Five\nAnne One bt Bea Two';
  const [doubt] = (await review(text)).doubts;
  expect(doubt?.choices.map(({ value }) => value)).toEqual(['player:ann-one', 'new', 'skip']);
  expect(await confirm(text)).toMatchObject({ status: 400, body: { problems: [{ line: 3 }] } });
  expect(store.matches.ofTournament(1)).toEqual([]);

  const answering = (value: string) => ({ choices: { [doubt?.key ?? '']: value } });
  expect((await review(text, answering('skip'))).skipped).toMatchObject([{ line: 3 }]);
  expect((await review(text, answering('new'))).matches[1]?.players[0].state).toBe('new');
  await confirm(text, answering('player:ann-one'));
  expect(store.matches.get(2)?.result?.winner).toBe('ann-one');
});

test.each([
  ['Ann One v Bea Two', 'Which round'],
  ['Round 3\nAnn One v Bea Two', 'no "Round 3"'],
  ['Final\nEve Six v Fay Seven', 'Which draw'],
  ['Final\nAnn One v Bea Two 11-4, 2-5 ret.', 'Who won'],
  ['Final\nAnn One bt Bea Two\nBea Two bt Ann One', 'another winner'],
])('%j raises a doubt that its first choice settles', async (text, question) => {
  const { review, confirm } = await desk();
  const { doubts } = await review(text);
  expect(doubts).toMatchObject([{ question: expect.stringContaining(question), chosen: null }]);
  const choices = Object.fromEntries(doubts.map((doubt) => [doubt.key, doubt.choices[0]?.value]));
  const { body } = await confirm(text, { choices });
  expect(body.results + body.fixtures).toBe(1);
});

test('a paste that overfills a round asks about the tournament', async () => {
  const { addMatch, review } = await desk();
  await addMatch();
  const { doubts } = await review("Women's Final\nCat Three v Eve Nine");
  expect(doubts).toMatchObject([
    { line: 2, question: expect.stringContaining('two matches, not one') },
  ]);
});
