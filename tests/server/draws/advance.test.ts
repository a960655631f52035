import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { matchesCsv } from '../../../src/server/intake/export/matches-csv.ts';
import { importFile } from '../../../src/server/intake/import-file.ts';
import { undoImport } from '../../../src/server/history/undo.ts';
import { appWithDraw, EIGHT, idOf, placesIn } from '../../support/stored-draw.ts';
import { refusalOf, SERVICE, testApp } from '../../support/test-app.ts';

type App = Awaited<ReturnType<typeof appWithDraw>>;
const [QUARTER, SEMI] = ['Quarter Final', 'Semi Final'];
const TWELVE = 'Ann:1 - Bea Cat Dee Eve - Fay:4 Gia:3 - Hal Ida Joy Kim - Lou:2';
const TIMED = { date_time: '2030-05-05 18:00:00', court: 'Glass' };

async function withSemi(fields: object = {}): Promise<App> {
  const app = await appWithDraw();
  await app.win('Ann v Bea', 'Ann');
  await app.win('Cat v Dee', 'Dee');
  await app.edit('Ann v Dee', fields);
  return app;
}

async function titles(app: App): Promise<Record<string, number>> {
  const chances: { id_name: string; title: number }[] = (await app.draw()).chances;
  expect(chances.reduce((sum, { title }) => sum + title, 0)).toBeCloseTo(1, 9);
  return Object.fromEntries(chances.map(({ id_name, title }) => [id_name, title]));
}

const ways = async (app: App) =>
  (await app.conflicts()).map((each: any) => each.ways.map(({ way }: any) => way));

describe('entering a draw', () => {
  test('sets the format, makes the first round and gives everyone a chance', async () => {
    const app = await appWithDraw(null);
    const { status, body } = await app.enter(TWELVE);
    expect([status, body.stored, body.places]).toEqual([201, true, placesIn(TWELVE)]);
    expect(app.store.tournaments.get(1)?.draws.women?.format).toBe('12');
    expect(app.round('Round 1')).toEqual(['Bea v Cat', 'Dee v Eve', 'Hal v Ida', 'Joy v Kim']);
    expect(Object.keys(await titles(app))).toHaveLength(12);

    const revision = app.store.revision();
    expect((await app.enter(TWELVE)).status).toBe(200);
    expect(app.store.revision()).toBe(revision);
  });

  test.each([
    ['Ann Bea Cat Dee Eve Fay', 'places', 'this one has 6'],
    ['Ann Bea Cat Dee Eve Fay Gia Ann', 'places.7', 'places 1 and 8'],
    ['Ann Bea Cat Dee Eve Fay Gia Zed', 'places.7', 'zed-test'],
    ['- - - - - - - -', 'places', 'only byes'],
  ])('refuses %s', async (sheet, field, words) => {
    const reply = await (await appWithDraw(null)).enter(sheet);
    expect(refusalOf(reply)).toEqual([400, field]);
    expect(reply.body.error.message).toContain(words);
  });

  test('refuses a player of the other draw', async () => {
    const { owner } = await appWithDraw(null);
    const reply = await owner.post('/api/draws', {
      tourn_id: 1,
      draw: 'men',
      places: placesIn(EIGHT),
    });
    expect(refusalOf(reply)).toEqual([400, 'places.0']);
  });

  test('moved places and new seeds reach the fixtures, but a played match holds its players', async () => {
    const app = await appWithDraw();
    await app.enter('Ann:2 Cat Bea Dee:4 Eve:3 Fay Gia Hal:1');
    expect(app.round(QUARTER)).toEqual(['Ann v Cat', 'Bea v Dee', 'Eve v Fay', 'Gia v Hal']);
    expect(app.match('Gia v Hal').seed_two).toBe('1');
    await app.win('Ann v Cat', 'Ann');
    expect(refusalOf(await app.enter(EIGHT))).toEqual([409, 'places']);
    expect(refusalOf(await app.enter('Ann Mia Bea Dee Eve Fay Gia Hal'))).toEqual([409, 'places']);
  });

  test('a draw of another size replaces one that nothing rests on', async () => {
    const app = await appWithDraw(TWELVE);
    await app.enter(EIGHT);
    expect(app.store.matches.all()).toHaveLength(4);
  });

  test('saving the tournament keeps it, and refuses a format that it does not fit', async () => {
    const app = await appWithDraw();
    await app.owner.saveTournament({ tourn_id: 1, tFormat: '32', draws: null });
    expect((await app.draw()).places).toEqual(placesIn(EIGHT));
    const reply = await app.owner.saveTournament({
      tourn_id: 1,
      draws: { women: { format: '16' } },
    });
    expect(refusalOf(reply)).toEqual([400, 'draws.women.format']);
  });

  test('nothing is made until an inferred bracket is adopted', async () => {
    const app = await appWithDraw(null);
    await app.owner.saveTournament({ tourn_id: 1, tFormat: '8' });
    expect((await app.owner.post('/api/draws/1/women/adopt')).status).toBe(409);
    for (const [one = '', two = ''] of ['Ann Bea', 'Cat Dee', 'Eve Fay', 'Gia Hal'].map((pair) =>
      pair.split(' '),
    ))
      await app.add(QUARTER, one, two, { result: { winner: idOf(one) } });
    expect((await app.add(QUARTER, 'Bea', 'Ann')).status).toBe(409);
    const inferred = await app.draw();
    expect([inferred.stored, app.round(SEMI)]).toEqual([false, []]);

    const { body } = await app.owner.post('/api/draws/1/women/adopt');
    expect([body.stored, body.places]).toEqual([true, inferred.places]);
    expect(app.round(SEMI)).toEqual(['Ann v Cat', 'Eve v Gia']);
  });

  test('removing it takes only the untouched fixtures', async () => {
    const app = await appWithDraw();
    await app.edit('Ann v Bea', TIMED);
    await app.win('Cat v Dee', 'Dee');
    const held = await app.owner.send('DELETE', '/api/tournaments/1');
    expect(held.body.error.message).toContain('Change or remove the draw first');
    expect((await app.owner.send('DELETE', '/api/draws/1/women')).body.stored).toBe(false);
    await app.win('Ann v Bea', 'Ann');
    expect([app.round(QUARTER), app.round(SEMI)]).toEqual([['Ann v Bea', 'Cat v Dee'], []]);
  });
});

describe('advancing', () => {
  test('results alone lead from a draw with byes to its final, with the seeds', async () => {
    const app = await appWithDraw(TWELVE);
    const played = [
      ['Bea v Cat', 'Cat'],
      ['Dee v Eve', 'Dee'],
      ['Hal v Ida', 'Ida'],
      ['Joy v Kim', 'Joy'],
      ['Ann v Cat', 'Ann'],
      ['Dee v Fay', 'Dee'],
      ['Gia v Ida', 'Ida'],
      ['Joy v Lou', 'Lou'],
      ['Ann v Dee', 'Ann'],
      ['Ida v Lou', 'Lou'],
      ['Ann v Lou', 'Lou'],
    ] as const;
    for (const [title, winner] of played) await app.win(title, winner);
    expect(app.store.matches.all()).toHaveLength(played.length);
    expect(app.match('Ann v Lou')).toMatchObject({
      rndName: 'Final',
      seed_one: '1',
      seed_two: '2',
      from_draw: true,
    });
    expect((await titles(app))[idOf('Lou')]).toBe(1);
  });

  test('adding the pair the other way round fills the fixture, and a blank erases nothing', async () => {
    const app = await withSemi(TIMED);
    const { id } = app.match('Ann v Dee');
    const { status, body } = await app.add('SF', 'Dee', 'Ann', {
      rank_one: 9,
      seed_one: '',
      court: null,
      summary: 'Close.',
    });
    expect(status).toBe(200);
    expect(body).toMatchObject({
      id,
      ...TIMED,
      name_two: 'Dee Test',
      rank_two: 9,
      seed_two: '4',
      summary: 'Close.',
    });
  });

  test('a corrected winner takes over the next fixture, with its time', async () => {
    const app = await withSemi(TIMED);
    const { id } = app.match('Ann v Dee');
    await app.win('Ann v Bea', 'Bea');
    expect(app.match('Bea v Dee')).toMatchObject({ id, ...TIMED, seed_one: null });
    expect(await app.conflicts()).toEqual([]);
  });

  test('so does one who beat a lucky loser after all', async () => {
    const app = await appWithDraw(EIGHT.replace('Bea', 'Bea:LL'));
    await app.win('Ann v Bea', 'Bea');
    await app.win('Cat v Dee', 'Dee');
    await app.win('Ann v Bea', 'Ann');
    expect(app.round(SEMI)).toEqual(['Ann v Dee']);
  });

  test('a cleared result withdraws the next fixture, which comes back with its time', async () => {
    const app = await withSemi(TIMED);
    const before = app.match('Ann v Dee');
    await app.edit('Ann v Bea', { result: null });
    expect(app.round(SEMI)).toEqual([]);
    await app.win('Ann v Bea', 'Ann');
    expect(app.match('Ann v Dee')).toEqual(before);
  });

  test('a deleted match leaves a blank fixture, which gives way when it is restored', async () => {
    const app = await withSemi();
    const { id } = app.match('Ann v Bea');
    await app.trash('Ann v Bea');
    expect([app.match('Ann v Bea').result, app.round(SEMI)]).toEqual([null, []]);
    await titles(app);
    expect((await app.owner.post(`/api/trash/${id}/restore`)).status).toBe(200);
    expect([app.match('Ann v Bea').id, app.round(SEMI)]).toEqual([id, ['Ann v Dee']]);
  });

  test('a walkover advances, and a cancellation keeps everyone’s chances', async () => {
    const app = await appWithDraw();
    await app.win('Ann v Bea', 'Bea', { status: 'walkover' });
    await app.edit('Cat v Dee', { schedule: 'cancelled' });
    expect(app.round(QUARTER)).toHaveLength(4);
    expect((await titles(app))[idOf('Ann')]).toBe(0);
    await app.win('Cat v Dee', 'Cat', { status: 'walkover' });
    expect(app.round(SEMI)).toEqual(['Bea v Cat']);
  });
});

describe('a lucky loser or a qualifier', () => {
  const WITH_MIA = EIGHT.replace('Bea', 'Mia:LL');
  test.each<[string, (app: App) => Promise<unknown>]>([
    ['in the draw', (app) => app.enter(WITH_MIA)],
    ['in the match', (app) => app.edit('Ann v Bea', { id_name_two: idOf('Mia'), seed_two: 'LL' })],
    [
      'by a result',
      (app) => app.add(QUARTER, 'Ann', 'Mia', { seed_two: 'LL', result: { winner: idOf('Mia') } }),
    ],
    ['by a fixture', (app) => app.add(QUARTER, 'Ann', 'Mia', { seed_two: 'LL' })],
    [
      'by a fixture that does not say so, once the owner agrees',
      async (app) => {
        const { body } = await app.add(QUARTER, 'Ann', 'Mia');
        await app.edit('Ann v Mia', { seed_two: 'LL' });
        expect(await ways(app)).toEqual([['place', 'trash']]);
        await app.owner.post(`/api/draw-conflicts/${body.id}`, { way: 'place' });
      },
    ],
  ])('takes the place when entered %s', async (_, replace) => {
    const app = await appWithDraw();
    await replace(app);
    expect((await app.draw()).places).toEqual(placesIn(WITH_MIA));
    expect(app.round(QUARTER)).toEqual(['Ann v Mia', 'Cat v Dee', 'Eve v Fay', 'Gia v Hal']);
    expect((await titles(app))[idOf('Mia')]).toBeGreaterThan(0);
    expect(await app.conflicts()).toEqual([]);
  });

  test('fills an open place, which can be opened again', async () => {
    const open = EIGHT.replace('Bea', '?');
    const app = await appWithDraw(open);
    await app.add(QUARTER, 'Mia', 'Ann', { seed_one: 'Q' });
    expect((await app.draw()).places[1]).toEqual({ id_name: idOf('Mia'), seed: 'Q' });
    await app.enter(open);
    expect([(await app.draw()).places[1], app.round(QUARTER).length]).toEqual([null, 3]);
  });
});

describe('a correction that meets the owner’s work', () => {
  test.each<[string, (app: App) => Promise<unknown>]>([
    ['a pick', (app) => app.edit('Ann v Dee', { predictionString: 'Ann in 4' })],
    ['a write-up', (app) => app.edit('Ann v Dee', { summary: 'Close.' })],
    ['a result', (app) => app.win('Ann v Dee', 'Ann')],
    [
      'an unsent note',
      (app) =>
        app.owner.post('/api/notes', {
          notes: [{ match_id: app.match('Ann v Dee').id, line: 'Hm.' }],
        }),
    ],
  ])('leaves a match with %s as it is, and asks', async (work, add) => {
    const app = await withSemi();
    await add(app);
    const before = app.match('Ann v Dee');
    await app.win('Ann v Bea', 'Bea');
    const [conflict] = await app.conflicts();
    // The corrected result moves the forecast that is logged beside the pick.
    const pick_log = before.pick_log && { ...before.pick_log, forecasts: expect.any(Array) };
    expect(conflict).toMatchObject({
      match: { ...before, pick_log },
      cause_id: app.match('Ann v Bea').id,
    });
    expect(conflict.message).toContain(`gives Bea Test v Dee Test instead. The match has ${work}`);
    expect(app.round(SEMI)).toEqual(['Ann v Dee']);
    await app.win('Ann v Bea', 'Ann');
    expect(await app.conflicts()).toEqual([]);
  });

  test('replacing the player keeps the text as a draft, and works once', async () => {
    const app = await withSemi({ summary: 'Close.', predictionString: 'Ann in 4' });
    const { id } = app.match('Ann v Dee');
    await app.win('Ann v Bea', 'Bea');
    const settle = () => app.owner.post(`/api/draw-conflicts/${id}`, { way: 'replace' });
    expect((await settle()).body).toEqual([]);
    expect(app.match('Bea v Dee')).toMatchObject({
      id,
      summary: 'Close.',
      draft: true,
      pick: null,
    });
    expect((await settle()).status).toBe(404);
  });

  test('a played match can only go to the trash, whole', async () => {
    const app = await withSemi(TIMED);
    const { id, result } = await app.win('Ann v Dee', 'Ann');
    await app.win('Ann v Bea', 'Bea');
    expect(await ways(app)).toEqual([['trash']]);
    await app.owner.post(`/api/draw-conflicts/${id}`, { way: 'trash' });
    expect(app.store.matches.inTrash()).toMatchObject([{ id, result }]);
    expect(app.match('Bea v Dee')).toMatchObject({ ...TIMED, result: null });

    await app.win('Ann v Bea', 'Ann');
    await app.owner.post(`/api/trash/${id}/restore`);
    expect(app.match('Ann v Dee')).toMatchObject({ id, result });
  });
});

describe('players, files and undo', () => {
  test('a merge passes a place on, and a deletion opens it', async () => {
    const app = await appWithDraw(TWELVE);
    const merge = (keep: string, remove: string) =>
      app.owner.post('/api/players/merge', { keep: idOf(keep), remove: idOf(remove) });
    expect((await merge('Ann', 'Lou')).status).toBe(409);
    await merge('Mia', 'Bea');
    await app.owner.send('DELETE', `/api/players/${idOf('Ann')}`);
    expect((await app.draw()).places).toEqual(
      placesIn(TWELVE.replace('Bea', 'Mia').replace('Ann:1', '?')),
    );
    expect(app.round('Round 1')).toContain('Mia v Cat');
  });

  test('a seed who waits on a bye is public, though her only match is a private draft', async () => {
    const app = await appWithDraw(TWELVE);
    await app.add('Final', 'Ann', 'Mia', { draft: true });
    const listed = (await app.visitor.read(`${SERVICE}/getPlayers`)).map(
      ({ id_name }: any) => id_name,
    );
    expect([listed.includes(idOf('Ann')), listed.includes(idOf('Mia'))]).toEqual([true, false]);
  });

  test('a file fills fixtures, and undoing it takes back those that followed', async () => {
    const app = await appWithDraw();
    const stored = () => app.store.matches.all().map(({ version, ...match }) => match);
    const before = stored();
    const csv = `tournament,draw,round,winner,loser,score
Test Open,women,QF,Bea Test,Ann Test,"11-1, 11-1, 11-1"
Test Open,women,QF,Cat Test,Dee Test,"11-1, 11-1, 11-1"`;
    const report = importFile(app.store, Buffer.from(csv), { name: 'results.csv' });
    expect([report.added, report.updated, app.round(SEMI)]).toEqual([0, 2, ['Bea v Cat']]);
    expect(undoImport(app.store, report.import_id ?? 0).undo?.kept).toEqual([]);
    expect(stored()).toEqual(before);
  });

  test('an export brings the draw to an empty archive, and undo empties it again', async () => {
    const app = await appWithDraw(TWELVE);
    await app.win('Bea v Cat', 'Cat');
    const csv = Buffer.from([...matchesCsv(app.store)].join(''));
    const { store, visitor } = testApp();
    const { import_id = 0 } = importFile(store, csv, { name: 'export.csv' });
    expect(await visitor.read('/api/draws/1/women')).toEqual(await app.draw());
    expect(store.matches.all().map(({ url }) => url)).toEqual(
      app.store.matches.all().map(({ url }) => url),
    );

    const revision = store.revision();
    importFile(store, csv);
    expect(store.revision()).toBe(revision);
    undoImport(store, import_id);
    expect([store.matches.all(), store.tournaments.all(), store.players.all()]).toEqual([
      [],
      [],
      [],
    ]);
  });
});

describe('properties', () => {
  const SETTINGS = { seed: 11, numRuns: 15 };
  const moves = fc.array(fc.tuple(fc.nat(), fc.constantFrom('one', 'two', 'time', 'pick')), {
    minLength: 4,
    maxLength: 22,
    size: 'max',
  });

  async function playedOut(steps: [number, string][]): Promise<App> {
    const app = await appWithDraw(TWELVE);
    for (const [choice, move] of [[0, 'one'] as const, ...steps]) {
      const open = app.store.matches.all().filter(({ result }) => !result);
      const match = open[choice % open.length];
      if (!match) break;
      const winner = move === 'one' ? match.id_name_one : match.id_name_two;
      const others: Record<string, object> = {
        time: TIMED,
        pick: { predictionString: match.name_one },
      };
      await app.owner.saveMatch({ id: match.id, ...(others[move] ?? { result: { winner } }) });
    }
    return app;
  }

  test('correcting a result and correcting it back restores everything', async () => {
    await fc.assert(
      fc.asyncProperty(moves, async (steps) => {
        const app = await playedOut(steps);
        const everything = async () => ({
          matches: app.store.matches.all().map(({ version, pick_log, ...match }) => match),
          trash: app.store.matches.inTrash(),
          draw: await app.draw(),
          conflicts: await app.conflicts(),
        });
        const before = await everything();
        for (const { id, result, id_name_one, id_name_two } of before.matches) {
          if (!result) continue;
          const winner = result.winner === id_name_one ? id_name_two : id_name_one;
          await app.owner.saveMatch({ id, result: { winner } });
          expect((await titles(app))[result.winner]).toBe(0);
          await app.owner.saveMatch({ id, result });
          expect(await everything()).toEqual(before);
        }
      }),
      SETTINGS,
    );
  });

  test('entering fixtures or times, in any order, changes neither bracket nor chances', async () => {
    const entries = fc.array(fc.tuple(fc.nat(), fc.boolean(), fc.integer({ min: 1, max: 7 })), {
      minLength: 1,
    });
    await fc.assert(
      fc.asyncProperty(moves, entries, async (steps, typed) => {
        const app = await playedOut(steps.slice(0, 8));
        const pairings = () =>
          app.store.matches.all().map((each) => [each.id, each.id_name_one, each.id_name_two]);
        const before = [pairings(), await app.draw()];
        const open = app.store.matches.all().filter(({ result }) => !result);
        for (const [choice, isTurned, day] of typed) {
          const { rndName, id_name_one, id_name_two } = open[choice % open.length]!;
          const pair = isTurned ? [id_name_two, id_name_one] : [id_name_one, id_name_two];
          const fixture = { tourn_id: 1, rndName, id_name_one: pair[0], id_name_two: pair[1] };
          const { status } = await app.owner.saveMatch({
            ...fixture,
            date_time: `2030-05-0${day} 12:00`,
          });
          expect(status).toBe(200);
        }
        expect([pairings(), await app.draw()]).toEqual(before);
      }),
      SETTINGS,
    );
  });
});
