import { expect, test } from 'vitest';
import { publishDueDrafts } from '../../../src/server/clock-work.ts';
import { exportBytes } from '../../../src/server/intake/export/export-bytes.ts';
import { importFile } from '../../../src/server/intake/import-file.ts';
import { rivalsOf } from '../../../src/squash/picks/tally.ts';
import { wholePercent } from '../../../src/squash/text/wording.ts';
import { forecastView } from '../../../src/views/matches/forecast.ts';
import { recordView } from '../../../src/views/record/record.ts';
import { toSite } from '../../../src/views/site.ts';
import { ANN_WINS, seededApp, SERVICE, testApp, type TestApp } from '../../support/test-app.ts';

const AFTER_THE_START = '2030-05-05T19:00Z';
const PICK = { predictionString: '3-1 One' };
const siteOf = async ({ visitor }: TestApp) => toSite(await visitor.read('/api/snapshot'));

/** A final on 5 May, picked four days ahead. A second passes after each step. */
async function pickedFinal(fields: object = {}) {
  const api = await seededApp();
  await api.owner.saveTournament({ tourn_id: 1, time_zone: 'UTC' });
  const { id } = await api.addMatch({ date_time: '2030-05-05 18:00', ...PICK, ...fields });
  api.wait(1);
  const read = () => api.owner.read(`${SERVICE}/getMatch/${id}`);
  const today = async () => wholePercent((await read()).chance_one);
  async function save(changes: object) {
    expect((await api.owner.saveMatch({ id, ...changes })).status).toBe(200);
    api.wait(1);
  }
  /** Gives today's chance for Ann, which the win must have moved. */
  async function beatsCat(winner: string, rndName: string) {
    const before = await today();
    const result = { winner, score: '11-2, 11-2, 11-2' };
    await api.addMatch({ rndName, id_name_one: winner, id_name_two: 'cat-three', result });
    api.wait(1);
    expect(await today()).not.toBe(before);
    return today();
  }
  async function preview(app: TestApp = api) {
    const { archive } = await siteOf(app);
    return forecastView(archive, archive.matches.get(id)!)!;
  }
  const shown = async (app?: TestApp) => (await preview(app)).sides[0]!.percent;
  async function upload(text: string) {
    const { status } = await api.owner.post('/api/import', text);
    expect(status).toBeLessThan(300);
    api.wait(1);
    return (await api.owner.read('/api/imports'))[0].id as number;
  }
  const undo = async (importId: number) =>
    (await api.owner.post(`/api/imports/${importId}/undo`)).body;
  return { ...api, id, read, today, save, beatsCat, preview, shown, upload, undo };
}

test('the chance follows earlier rounds until the start, and is scored as it then stood', async () => {
  const final = await pickedFinal();
  expect(await final.shown()).toBe(50);
  const atStart = await final.beatsCat('ann-one', 'Quarter Final');
  expect(await final.shown()).toBe(atStart);

  final.setClock(AFTER_THE_START);
  await final.beatsCat('bea-two', 'Semi Final');
  expect(await final.shown()).toBe(atStart);
  await final.save({ result: ANN_WINS });
  const site = await siteOf(final);
  const scored = rivalsOf(site.archive, site.archive.matches.get(final.id)!)!;
  expect([wholePercent(scored.chance), scored.isBacktest]).toEqual([atStart, false]);
  expect(recordView(site).picks?.basis).toMatch(
    /^The model is scored on the chances that it published/,
  );
  expect(recordView(site).model?.basis).toMatch(/^In 1 of these .* other 2 are a backtest/);
  expect((await final.preview()).why).toMatch(
    /^These figures stood at the start\. Worked out again/,
  );
});

test('with no known start the result fixes it, and importing old results moves nothing', async () => {
  const final = await pickedFinal({ date_time: null });
  const atResult = await final.beatsCat('ann-one', 'Semi Final');
  await final.save({ result: ANN_WINS });
  const before = recordView(await siteOf(final)).picks;
  await final.upload(
    'tournament,date,round,winner,loser,score\nOld Open,2030-03-01,Final,Bea Two,Ann One,"11-1, 11-1, 11-1"',
  );
  expect(await final.today()).toBeLessThan(atResult);
  expect(await final.shown()).toBe(atResult);
  expect(recordView(await siteOf(final)).picks).toEqual(before);
});

test('a mistyped day, corrected after the result, gives the chance at the true start', async () => {
  const final = await pickedFinal({ date_time: '2030-04-30 18:00' });
  const atStart = await final.beatsCat('ann-one', 'Quarter Final');
  final.setClock(AFTER_THE_START);
  const later = await final.beatsCat('bea-two', 'Semi Final');
  await final.save({ result: ANN_WINS });
  expect(await final.shown()).toBe(later);
  await final.save({ date_time: '2030-05-05 18:00' });
  expect(await final.shown()).toBe(atStart);
});

test('a timed preview logs nothing until it goes out', async () => {
  const final = await pickedFinal({ publish_at: '2030-05-04T09:00:00Z' });
  expect((await final.read()).pick_log).toBeNull();
  final.setClock('2030-05-04T09:00:00Z');
  await publishDueDrafts(final.store);
  expect((await final.read()).pick_log.forecasts).toMatchObject([
    { at: '2030-05-04T09:00:00.000Z', chance: 0.5 },
  ]);
});

test.each([
  ['before', '2030-05-04T09:00Z', true],
  ['after', AFTER_THE_START, false],
])('a move during a hold that ends %s the start', async (_, resumedAt, counts) => {
  const final = await pickedFinal();
  await final.owner.post('/api/publish/rollback', {});
  const moved = await final.beatsCat('ann-one', 'Semi Final');
  final.setClock(resumedAt);
  await final.owner.post('/api/publish/resume');
  expect(await final.shown()).toBe(counts ? moved : 50);
});

test('it follows its player through swapped sides, a merge and an export', async () => {
  const final = await pickedFinal();
  const atStart = await final.beatsCat('ann-one', 'Quarter Final');
  await final.save({ result: ANN_WINS });
  await final.beatsCat('bea-two', 'Semi Final');
  const { sides } = await final.preview();
  await final.save({ id_name_one: 'bea-two', id_name_two: 'ann-one' });
  expect((await final.preview()).sides).toEqual(
    sides.map((side) => ({ ...side, scores: side.scores.toReversed() })).toReversed(),
  );

  await final.owner.savePlayer({ name: 'Eve Five', gender: 0 });
  await final.owner.post('/api/players/merge', { keep: 'eve-five', remove: 'ann-one' });
  expect((await final.preview()).sides[1]).toMatchObject({ name: 'Eve Five', percent: atStart });

  const fresh = testApp();
  importFile(fresh.store, Buffer.from(exportBytes(final.store, 'csv')), {});
  expect((await final.preview(fresh)).sides).toEqual((await final.preview()).sides);
});

test('a pick withdrawn before the start leaves the forecast free to move', async () => {
  const final = await pickedFinal();
  await final.save({ predictionString: null });
  const moved = await final.beatsCat('ann-one', 'Semi Final');
  expect(await final.shown()).toBe(moved);
});

test('an edit that moves no forecast adds no entry', async () => {
  const final = await pickedFinal();
  await final.save({ court: '2', predictionString: '3-0 Two' });
  expect((await final.read()).pick_log.forecasts).toHaveLength(1);
});

test('imported picks are undone whole, in either order, though the forecast has moved', async () => {
  const final = await pickedFinal();
  const picking = (pick: string) =>
    final.upload(
      `tourn_id,round,player_one,player_two,prediction\n1,Final,Ann One,Bea Two,${pick}`,
    );
  const first = await picking('3-0 Two');
  await final.beatsCat('ann-one', 'Quarter Final');
  const second = await picking('3-2 Two');
  const moved = await final.beatsCat('bea-two', 'Semi Final');
  await final.undo(first);
  expect((await final.undo(second)).undo.kept_count).toBe(0);
  const { predictionString, pick_log } = await final.read();
  expect([predictionString, pick_log.changes.length, pick_log.forecasts.length]).toEqual([
    '3-1 One',
    1,
    3,
  ]);
  expect(await final.shown()).toBe(moved);
});

test('a pick stored with no chance is scored as a backtest, and the record says so', async () => {
  const final = await pickedFinal();
  await final.save({ result: ANN_WINS });
  const { forecasts, ...older } = (await final.read()).pick_log;
  await final.store.write(() => final.store.recordState.putLog(final.id, older));
  expect((await final.read()).pick_log).toEqual(older);
  expect(recordView(await siteOf(final)).picks?.basis).toMatch(
    /^The model’s figures here are a backtest/,
  );
});
