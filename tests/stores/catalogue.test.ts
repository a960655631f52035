import { afterEach, beforeEach, expect, test, vi } from 'vitest';

const LIST = {
  current_tourn_id: 1,
  tournaments: [{ tourn_id: 1, name: 'Cup', year: 2023, tFormat: '508', url: '/matches/1/cup' }],
};
const PLAYERS = [{ id_name: 'ann-one', name: 'Ann One' }];
const printed = vi.spyOn(console, 'log').mockImplementation(() => {});
let store;

beforeEach(async () => {
  vi.resetModules();
  printed.mockClear();
  store = await import('../../src/stores/catalogue.ts');
});
afterEach(() => vi.unstubAllGlobals());

const flags = () =>
  [store.$playersArrived, store.$tournamentsArrived, store.$allArrived].map((flag) => flag.get());

test('each list has an arrived flag, and a third rises when both have', async () => {
  expect(flags()).toEqual([false, false, false]);
  await store.loadPlayers(Promise.resolve(PLAYERS));
  expect(flags()).toEqual([true, false, false]);
  await store.loadTournaments(Promise.resolve(LIST));
  expect(flags()).toEqual([true, true, true]);
});

test('loading tournaments first resets their flag', async () => {
  await store.loadTournaments(Promise.resolve(LIST));
  void store.loadTournaments(new Promise(() => {}));
  expect(store.$tournamentsArrived.get()).toBe(false);
});

test('selecting a tournament sets it and its format', async () => {
  await store.loadTournaments(Promise.resolve(LIST));
  store.selectTournament(1);
  expect(store.$selectedTournament.get().name).toBe('Cup');
  expect(store.$selectedTournament.get().tFormat).toBe('508');
});

test('a failed load of players is only logged', async () => {
  await store.loadPlayers(Promise.reject(new Error('offline')));
  expect(printed.mock.calls).toEqual([['The players did not load: Error: offline']]);
  expect(flags()).toEqual([false, false, false]);
});

test('a failed load of tournaments is logged and flagged', async () => {
  await store.loadTournaments(Promise.resolve(LIST));
  store.selectTournament(1);
  await store.loadTournaments(Promise.reject(new Error('offline')));
  expect(printed.mock.calls).toEqual([['The tournaments did not load: Error: offline']]);
  expect(store.$tournamentsFailed.get()).toBe(true);
});

const PARTS = {
  '/menu/years.json': { current: null, years: [2023, 2022] },
  '/menu/tournaments/2023.json': LIST.tournaments,
};

function serveParts() {
  const fetch = vi.fn(async (file) => Response.json(PARTS[file]));
  vi.stubGlobal('fetch', fetch);
  return fetch;
}

test('a visitor fetches the years, and each year that is asked for once', async () => {
  const fetch = serveParts();
  await store.loadYears();
  await Promise.all([store.loadYear('2023'), store.loadYear('2023')]);
  expect(fetch.mock.calls.flat()).toEqual(Object.keys(PARTS));
  expect(store.$years.get().years).toEqual([2023, 2022]);
  expect(store.$tournamentsByYear.get()).toEqual({ 2023: LIST.tournaments });
});

test('a year that failed is fetched again', async () => {
  serveParts().mockRejectedValueOnce(new Error('offline'));
  await store.loadYear('2023');
  expect(store.$tournamentsByYear.get()).toEqual({ 2023: 'failed' });
  await store.loadYear('2023');
  expect(store.$tournamentsByYear.get()).toEqual({ 2023: LIST.tournaments });
});

test('parts that come late do not replace the owner’s list', async () => {
  serveParts();
  const late = [store.loadYears(), store.loadYear('2023')];
  await store.loadTournaments(Promise.resolve({ current_tourn_id: null, tournaments: [] }));
  await Promise.all(late);
  expect([store.$years.get().years, store.$tournamentsByYear.get()]).toEqual([[], {}]);
});
