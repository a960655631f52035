import { expect, test } from 'vitest';
import { importFile } from '../../../../src/server/intake/import-file.ts';
import { csv, emptyArchive, result, RESULTS } from '../empty-archive.ts';

test('a dry run names what is new, and gives each update as old and new', () => {
  const { store, load } = emptyArchive();
  load(RESULTS, result());
  const file = csv(
    `${RESULTS},winner_country`,
    `${result({ winner: 'Ann One', loser: 'Bea Two', score: '11-4, 11-6, 11-9' })},NZL`,
    `${result({ tournament: 'Dock Open 2024', date: '2024-05-01', loser: 'Cat Three' })},`,
  );
  const { changes, problems } = importFile(store, file, { dry_run: true });
  expect(changes.new_tournaments.first).toEqual([{ title: 'Dock Open 2024, ending 1 May 2024' }]);
  expect(changes.new_players.first).toEqual([{ name: 'Cat Three', title: 'Cat Three (women)' }]);
  expect(changes.new_matches.first).toEqual([
    {
      title: 'Bea Two v Cat Three, Final, Dock Open 2024',
      line: 3,
      differences: [
        { label: 'Winner', old: '', new: 'Bea Two' },
        { label: 'Score', old: '', new: '11-4, 11-6, 11-8' },
        { label: 'Day', old: '', new: '1 May 2024' },
      ],
    },
  ]);
  expect(changes.updates.first).toEqual([
    {
      title: 'Ann One v Bea Two, Final, Quay Open 2024',
      line: 2,
      differences: [
        { label: 'Winner', old: 'Bea Two', new: 'Ann One' },
        { label: 'Score', old: '11-4, 11-6, 11-8', new: '11-4, 11-6, 11-9' },
        { label: 'Ann One’s country', old: '', new: 'NZL' },
      ],
    },
    { title: 'Ann One', differences: [{ label: 'Country', old: '', new: 'NZL' }] },
  ]);
  expect(problems).toEqual([
    { line: 2, message: 'This reverses the winner, from Bea Two to Ann One.' },
  ]);
  expect(store.players.all()).toHaveLength(2);
});

test('a long write-up is shown where it differs', () => {
  const { load } = emptyArchive();
  const row = (word: string) => `${result()},${'So. '.repeat(99)}${word}${' On.'.repeat(99)}`;
  load(`${RESULTS},summary`, row('Quick'));
  const [update] = load(`${RESULTS},summary`, row('Slow')).changes.updates.first;
  expect(update!.differences).toMatchObject([
    { old: expect.stringMatching(/^….{30}Quick.{85}…$/), new: expect.stringContaining('Slow') },
  ]);
});

test('a large file lists its first changes and counts them all', () => {
  const rows = Array.from({ length: 230 }, (_, n) => result({ tournament: `Open ${n}` }));
  const { new_matches, new_tournaments } = emptyArchive().loadAsStated(RESULTS, ...rows).changes;
  for (const { count, first } of [new_matches, new_tournaments]) {
    expect([count, first.length]).toEqual([230, 200]);
  }
});
