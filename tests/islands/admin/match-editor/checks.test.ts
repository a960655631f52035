import { expect, test } from 'vitest';
import { checkForm, citedId } from '../../../../src/islands/admin/match-editor/checks.ts';
import { EMPTY_FORM, type MatchForm } from '../../../../src/islands/admin/match-editor/form.ts';
import { ANN_V_BEA, START } from '../../../support/test-app.ts';

test.each<[Partial<MatchForm>, string]>([
  [{ id_name_two: '' }, 'Choose or add player two.'],
  [{ when: { day: '', time: '12:00' } }, 'A time needs its day.'],
  [{ result: { ...EMPTY_FORM.result, winner: 'cat-three' } }, 'Choose the winner'],
  [{ publication: { mode: 'timed', at: '' } }, 'still to come'],
  [{ publication: { mode: 'timed', at: START } }, 'still to come'],
])('%j is refused', (change, message) => {
  const form = { ...EMPTY_FORM, ...ANN_V_BEA, ...change };
  expect(() => checkForm(EMPTY_FORM, form, new Date(START))).toThrow(message);
});

test.each([
  [' 12 ', 12],
  ['https://previews.example/squash/preview/12/3/2030-05-01/a-v-b', 12],
  ['/matches/12/test-open', null],
  ['12 May', null],
])('%j cites match %j', (text, id) => {
  expect(citedId(text)).toBe(id);
});
