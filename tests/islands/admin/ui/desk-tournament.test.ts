import { cleanTestStorage, useTestStorageEngine } from '@nanostores/persistent';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { browserApi } from '../../../support/browser-api.ts';
import { ANN_WINS } from '../../../support/test-app.ts';

useTestStorageEngine();
beforeEach(() => cleanTestStorage());

test('a chosen tournament holds until another becomes current', async () => {
  await browserApi();
  const { ownerCall } = await import('../../../../src/stores/owner-call.ts');
  const { $deskTournament, chooseDeskTournament } =
    await import('../../../../src/islands/admin/ui/desk-tournament.ts');
  const makeCurrent = (pinned_tourn_id: number) =>
    ownerCall('saveSite', { input: { pinned_tourn_id } });
  onTestFinished($deskTournament.listen(() => {}));
  expect($deskTournament.get()).toBeUndefined();
  for (const name of ['Second Open', 'Third Open']) {
    await ownerCall('saveTournament', { input: { name, end_date: '2030-06-01' } });
  }

  await makeCurrent(2);
  expect($deskTournament.get()?.tourn_id).toBe(2);
  chooseDeskTournament(1);
  expect($deskTournament.get()?.tourn_id).toBe(1);
  await makeCurrent(3);
  expect($deskTournament.get()?.tourn_id).toBe(3);
});

test.each([
  ['ends sooner', '2030-05-07', '2030-05-06'],
  ['goes on after its last day', '2030-05-12', '2030-05-09'],
])(
  'an empty tournament that %s leaves the desk to an unentered final',
  async (_, end_date, day) => {
    const { api } = await browserApi();
    const { ownerCall } = await import('../../../../src/stores/owner-call.ts');
    const { $deskTournament } = await import('../../../../src/islands/admin/ui/desk-tournament.ts');
    onTestFinished($deskTournament.listen(() => {}));
    api.setClock(`${day}T12:00:00.000Z`);
    await api.owner.saveTournament({
      tourn_id: 1,
      start_date: '2030-05-01',
      end_date: '2030-05-08',
    });
    await api.addMatch({ rndName: 'Final' });
    const input = { name: 'Empty Open', start_date: '2030-05-05', end_date };
    await ownerCall('saveTournament', { input });
    expect((await ownerCall('getSite')).current_tourn_id).toBe(2);
    expect($deskTournament.get()?.tourn_id).toBe(1);

    await ownerCall('saveSite', { input: { pinned_tourn_id: 2 } });
    expect($deskTournament.get()?.tourn_id).toBe(2);
    await ownerCall('saveSite', { input: { pinned_tourn_id: null } });
    expect($deskTournament.get()?.tourn_id).toBe(1);
    await ownerCall('saveMatch', { input: { id: 1, result: ANN_WINS } });
    expect($deskTournament.get()?.tourn_id).toBe(2);
  },
);
