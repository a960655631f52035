import { describe, expect, test } from 'vitest';
import { CALLS } from '../../../src/api/calls.ts';
import { exportBytes } from '../../../src/server/intake/export/export-bytes.ts';
import { importFile } from '../../../src/server/intake/import-file.ts';
import { appWithDraw, idOf, placesIn } from '../../support/stored-draw.ts';
import { testApp } from '../../support/test-app.ts';

type App = Awaited<ReturnType<typeof appWithDraw>>;
const QUARTER = 'Quarter Final';
const TWELVE = 'Ann:1 - Bea Cat Dee Eve - Fay:4 Gia:3 - Hal Ida Joy Kim - Lou:2';
const TIMED = { date_time: '2030-05-05 18:00:00', court: 'Glass' };
const WORK = { summary: 'Close.', predictionString: 'Ann in 4' };

/** Ann, a seed with a bye, is due to play Cat. Eve has lost in the first round, and Mia is outside. */
async function beforeWithdrawal(work: object, isStored = true) {
  const app = await appWithDraw(isStored ? TWELVE : null);
  if (!isStored) {
    await app.owner.saveTournament({ tourn_id: 1, tFormat: '12' });
    await app.add('Round 1', 'Bea', 'Cat');
    await app.add('Round 1', 'Dee', 'Eve');
    await app.add(QUARTER, 'Ann', 'Cat');
  }
  await app.win('Bea v Cat', 'Cat');
  await app.win('Dee v Eve', 'Dee');
  const { id } = await app.edit('Ann v Cat', { ...TIMED, ...work });
  return { app, id };
}

const agreeing = (questions) => Object.fromEntries(questions.map(({ key }) => [key, 'newcomer']));
const fileOf = (name: string) =>
  Buffer.from(`tourn_id,round,player_one,player_two\n1,${QUARTER},Cat Test,${name} Test\n`);

/** Each puts a player in for Ann, and gives the questions that it asked. */
const WAYS: Record<string, (app: App, name: string) => Promise<unknown[]>> = {
  async 'the Draw screen'({ owner }, name) {
    const places = placesIn(TWELVE.replace('Ann:1', `${name}:LL`)).map((place) =>
      place?.id_name ? { ...place, name: place.id_name } : place,
    );
    const input = { tourn_id: 1, draw: 'women', places };
    const { questions } = (await owner.post(CALLS.reviewSheet.path, { ...input, text: '' })).body;
    expect(questions.filter(({ chosen }) => chosen)).toEqual([]);
    await owner.post(CALLS.confirmSheet.path, { ...input, choices: agreeing(questions) });
    return questions;
  },
  async 'a paste'({ owner }, name) {
    const input = { tourn_id: 1, text: `Quarter-finals\nCat Test v ${name} Test` };
    const { doubts } = (await owner.post(CALLS.reviewPaste.path, input)).body;
    await owner.post(CALLS.confirmPaste.path, { ...input, choices: agreeing(doubts) });
    return doubts;
  },
  async 'a file'({ store }, name) {
    const { questions } = importFile(store, fileOf(name), { review: true });
    importFile(store, fileOf(name), { choices: agreeing(questions) });
    expect(importFile(store, fileOf(name))).toMatchObject({ unchanged: 1, problems: [] });
    return questions;
  },
  async 'the editor'(app, name) {
    const { summary } = app.match('Ann v Cat');
    await app.edit('Ann v Cat', { id_name_one: idOf(name), draft: Boolean(summary) });
    return [];
  },
};

describe.each(Object.keys(WAYS))('by %s', (way) => {
  const cases = [true, false]
    .filter((isStored) => isStored || way !== 'the Draw screen')
    .flatMap((isStored) =>
      ['Mia', 'Eve'].flatMap((name) => [{}, WORK].map((work) => [name, work, isStored] as const)),
    );
  test.each(cases)(
    '%s takes over a fixture with %j (stored draw: %s)',
    async (name, work, isStored) => {
      const { app, id } = await beforeWithdrawal(work, isStored);
      const asked = await WAYS[way](app, name);
      if (work === WORK && way !== 'the editor') expect(asked).toHaveLength(1);
      else expect(asked.length).toBeLessThanOrEqual(1);

      expect(app.round(QUARTER).filter((title) => /Ann|Cat/.test(title))).toEqual([
        `${name} v Cat`,
      ]);
      expect(app.match(`${name} v Cat`)).toMatchObject({
        ...{ id, ...TIMED, pick: null, draft: work === WORK, from_draw: isStored },
        ...(name === 'Eve' && { seed_one: 'LL' }),
      });
      expect(app.match('Dee v Eve').seed_two).toBeNull();
      expect(await app.conflicts()).toEqual([]);
      const draw = await app.draw();
      expect(JSON.stringify(draw)).not.toContain(idOf('Ann'));
      if (!isStored) return;
      const chances = draw.chances.filter(({ id_name }) => id_name === idOf(name));
      expect(chances.map(({ title }) => title > 0)).toEqual([true]);
      expect(draw.chances.reduce((sum, { title }) => sum + title, 0)).toBeCloseTo(1, 9);
    },
  );
});

test('a lucky loser who is marked as one raises no question, then or as she plays on', async () => {
  const { app } = await beforeWithdrawal({}, false);
  const text = 'Quarter-finals\n[LL] Eve Test bt Cat Test 11-1, 11-2, 11-3';
  expect((await app.owner.post(CALLS.confirmPaste.path, { tourn_id: 1, text })).status).toBe(200);
  const semi = 'tourn_id,round,player_one,player_two\n1,Semi Final,Eve Test,Dee Test\n';
  expect(importFile(app.store, Buffer.from(semi), { review: true }).questions).toEqual([]);
  expect(app.round(QUARTER)).toEqual(['Eve v Cat']);
});

test('the writing stays on the site if the owner says so, and undoing brings all back', async () => {
  const { app } = await beforeWithdrawal(WORK);
  const choices = { newcomer: 'newcomer_same_text' };
  const report = importFile(app.store, fileOf('Eve'), { choices, undoable: true });
  expect(app.match('Eve v Cat')).toMatchObject({ summary: 'Close.', draft: false, pick: null });
  await app.owner.post(`/api/imports/${report.import_id}/undo`);
  expect(app.match('Ann v Cat')).toMatchObject(WORK);
  expect((await app.draw()).places).toEqual(placesIn(TWELVE));
});

test('a first-round loser’s two places go on through the draw, and through an export', async () => {
  const { app } = await beforeWithdrawal({});
  await app.enter(TWELVE.replace('Ann:1', 'Eve:LL'));
  await app.win('Eve v Cat', 'Eve');
  await app.win('Dee v Fay', 'Dee');
  expect(app.match('Eve v Dee')).toMatchObject({ rndName: 'Semi Final', seed_one: 'LL' });
  for (const format of ['csv', 'json'] as const) {
    const copy = testApp();
    importFile(copy.store, Buffer.from(exportBytes(app.store, format)));
    expect(await copy.visitor.read('/api/draws/1/women')).toEqual(await app.draw());
  }
});

test.each(['Dee:LL', 'Hal:LL', 'Eve'])('%s can’t have a second place', async (place) => {
  const { app } = await beforeWithdrawal({});
  expect((await app.enter(TWELVE.replace('Ann:1', place))).status).toBe(400);
});

test('a settled conflict names the pairing that now fits', async () => {
  const { app } = await beforeWithdrawal(WORK);
  await app.win('Bea v Cat', 'Bea');
  expect((await app.conflicts())[0].ways.map(({ outcome }) => outcome)).toEqual([
    'Ann Test v Bea Test now fits the draw.',
    'Ann Test v Cat Test is in the trash.',
  ]);
});
