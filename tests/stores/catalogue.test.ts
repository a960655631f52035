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

test('one request for the catalogue brings both lists', async () => {
  vi.stubGlobal(
    'fetch',
    vi.fn(async () => Response.json({ ...LIST, players: PLAYERS })),
  );
  await store.loadCatalogue();
  expect(fetch.mock.calls).toEqual([['/catalogue.json']]);
  expect([store.$players.get(), store.$tournamentList.get()]).toEqual([PLAYERS, LIST]);
});
