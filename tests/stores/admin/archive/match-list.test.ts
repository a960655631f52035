import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { TEST_OWNER_KEY } from '../../../support/owner-api.ts';
import { seededApp, SERVICE } from '../../../support/test-app.ts';

const printed = vi.spyOn(console, 'log').mockImplementation(() => {});
let api, store, match;
/** Runs before each request, to hold it up or to fail it. */
let onTheWay: (url: string) => unknown;

beforeEach(async () => {
  vi.resetModules();
  printed.mockClear();
  api = await seededApp();
  match = await api.addMatch();
  onTheWay = () => {};
  vi.stubGlobal('fetch', async (url: string, init: RequestInit) => {
    await onTheWay(url);
    const headers = { ...init.headers, authorization: `Bearer ${TEST_OWNER_KEY}` };
    return api.app.request(url, { ...init, headers }, { incoming: { socket: {} } });
  });
  store = await import('../../../../src/stores/admin/archive/match-list.ts');
});
afterEach(() => vi.unstubAllGlobals());

const goOffline = () => (onTheWay = () => Promise.reject(new TypeError('offline')));

function holdUp(part: string) {
  const { promise, resolve } = Promise.withResolvers<void>();
  onTheWay = (url) => url.includes(part) && promise;
  return resolve;
}

async function selectedId() {
  const { $channels, log } = await import('../../../../src/stores/log.ts');
  $channels.setKey('data', { title: '', enabled: true, save: false, state: true });
  log('data', 'Snapshot');
  return printed.mock.lastCall![1].selectedTournament;
}

test('a loaded list sets the tournament id, and a failed one resets it to 0', async () => {
  await store.loadMatchList(1);
  expect(store.$matchList.get()).toMatchObject({ state: 'loaded', matches: [{ id: match.id }] });
  expect(await selectedId()).toBe(1);

  goOffline();
  await store.loadMatchList(1);
  expect(store.$matchList.get().state).toBe('failed');
  expect(await selectedId()).toBe(0);
});

test('a late answer for an earlier tournament is dropped', async () => {
  await api.owner.saveTournament({ name: 'Second Open', end_date: '2030-06-01' });
  const release = holdUp('getMatches/1');
  const slow = store.loadMatchList(1);
  await store.loadMatchList(2);
  release();
  await slow;
  expect(store.$matchList.get()).toEqual({ state: 'loaded', tournId: 2, matches: [] });
});

test('a deleted id is recorded before the server answers, and Undo waits its turn', async () => {
  const release = holdUp('deleteMatch');
  const deleting = store.deleteMatch(match.id);
  await store.loadMatchList(1);
  expect(store.$deletedIds.get()).toEqual([match.id]);

  const undoing = store.restoreMatch(match.id);
  release();
  await Promise.all([deleting, undoing]);
  expect(store.$deletedIds.get()).toEqual([]);
  expect(await api.owner.read(`${SERVICE}/getMatches/1`)).toHaveLength(1);
});

test('a failed delete is logged and brings the row back', async () => {
  goOffline();
  await expect(store.deleteMatch(match.id)).rejects.toThrow('offline');
  expect(store.$deletedIds.get()).toEqual([]);
  expect(printed).toHaveBeenCalledWith('deleteMatch failed: TypeError: offline');
});

test('a match restored elsewhere shows again at the next load', async () => {
  await store.deleteMatch(match.id);
  await api.owner.post(`/api/trash/${match.id}/restore`);
  await store.loadMatchList(1);
  expect(store.$deletedIds.get()).toEqual([]);
});
