import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { playerPicture, tournamentPicture } from '../../../src/views/pictures/pictures.ts';
import { archiveOf, fixture, player } from '../../support/archive.ts';

const { players, tournaments } = archiveOf([fixture('Final', 'ann', 'bob')], {
  players: [player('ann', { gender: 0 }), player('bob', { gender: 1 })],
});

test.each([
  ['a woman', 'profile-female.svg', playerPicture(players.get('ann'))],
  ['a man', 'profile-male.svg', playerPicture(players.get('bob'))],
  ['an unknown player', 'placeholder.svg', playerPicture(undefined)],
  ['a tournament', 'placeholder.svg', tournamentPicture([...tournaments.values()][0]!)],
])('with no picture, %s gets %s', (_who, file, { src }) => {
  expect(src).toBe(`/assets/img/${file}`);
  expect([`public${src}`, `src/pages${src}.ts`].some(existsSync)).toBe(true);
});
