import { expect, test } from 'vitest';
import {
  $deskTournament,
  chooseDeskTournament,
} from '../../../../src/stores/admin/desk/tournament.ts';
import { $siteSettings, $tournamentRecords } from '../../../../src/stores/admin/records.ts';
import { snapshotOf, tournament } from '../../../support/archive.ts';

const makeCurrent = (current_tourn_id: number) =>
  $siteSettings.set({ ...snapshotOf([]).site, current_tourn_id, pinned_tourn_id: null });

test('a chosen tournament holds until another becomes current', () => {
  expect($deskTournament.get()).toBeUndefined();
  $tournamentRecords.set([tournament(3), tournament(2), tournament(1)]);
  makeCurrent(2);
  expect($deskTournament.get()?.tourn_id).toBe(2);
  chooseDeskTournament(1);
  expect($deskTournament.get()?.tourn_id).toBe(1);
  makeCurrent(3);
  expect($deskTournament.get()?.tourn_id).toBe(3);
});
