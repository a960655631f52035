import { expect, test } from 'vitest';
import { importFile } from '../../../../src/server/intake/import-file.ts';
import { csv, emptyArchive } from '../empty-archive.ts';

const NAMES = ['Ann One', 'Bea Two', 'Cat Three', 'Dee Four', 'Eve Five', 'Fay Six'];

function load(ranks: number[], ...below: string[]) {
  const rows = ranks.map((rank, at) => `| ${rank} | ${NAMES[at]} |`);
  const options = { as: 'ranking', draw: 'women', date: '2024-03-04' } as const;
  return importFile(emptyArchive().store, csv('| Rank | Player |', ...rows, ...below), options);
}

test('ranks that start again are asked about', () => {
  expect(() => load([1, 2, 3, 1, 2, 3])).toThrow('start again at Dee Four');
});

test.each([[[1, 2, 2, 3, 3, 4]], [[2, 5, 1, 2, 4, 5]]])('the ties in %j are one list', (ranks) => {
  expect(load(ranks).added).toBe(6);
});

test('prose that lists the columns is not the header', () => {
  expect(load([1, 2, 3], 'Columns: date, rank, player, points').added).toBe(3);
});
