import { expect, test } from 'vitest';
import { playerView } from '../../../src/views/players/player.ts';
import { advanceSite, toSite } from '../../../src/views/site.ts';
import { fixture, player, snapshotOf, win, type Setting } from '../../support/archive.ts';

const MATCHES = [
  win('Final', 'ann', 'bea', { summary: 'Close.', headline: 'A tight final' }),
  fixture('Final', 'cat', 'dee', { tourn_id: 2 }),
];

function article(id: number, title: string, more = {}) {
  const at = `2022-06-0${id}T12:00:00.000Z`;
  return {
    ...{ id, title, body: '', tells_results: false, tourn_id: null, standfirst: null },
    ...{ published_at: at, updated_at: at, ...more },
  };
}

const snapshotWith = (articles, setting?: Setting) => ({
  ...snapshotOf(MATCHES, setting),
  articles,
});
const titlesOn = (site, id: string) => playerView(site, id).writing.shown.map(({ text }) => text);

test('an article is hers if it links to her, or its headline or standfirst names her in full', () => {
  const articles = [
    article(1, 'Linked', { body: 'See [her](player:ann).' }),
    article(2, '“Ánn One’s” year'),
    article(3, 'Led', { standfirst: 'It is Bea Two–Ann One again.' }),
    article(4, 'One to watch, and Ann Oneill'),
    article(5, 'Ann One Two arrives'),
  ];
  const players = [player('cat', { name: 'Ann One Two' })];
  const site = toSite(snapshotWith(articles, { players }));
  expect(titlesOn(site, 'ann')).toEqual(['Led', '“Ánn One’s” year', 'Linked', 'A tight final']);
  expect(titlesOn(site, 'cat')).toEqual(['Ann One Two arrives']);

  advanceSite(site, { ...snapshotWith([article(3, 'Rewritten')], { players }), since: 1 });
  expect(titlesOn(site, 'bea')).toEqual(['A tight final']);
});

test('a name that two players share is given to neither', () => {
  const players = [player('cat', { name: 'Dee Four' })];
  const site = toSite(snapshotWith([article(1, 'Dee Four wins')], { players }));
  expect([titlesOn(site, 'cat'), titlesOn(site, 'dee')]).toEqual([[], []]);
});

test('a headline that tells results waits behind a switch, though she is not playing', () => {
  const told = article(9, 'Ann One loses her record', { tells_results: true, tourn_id: 2 });
  const view = playerView(toSite(snapshotWith([told], { venue_days: { 2: '2022-06-09' } })), 'ann');
  expect(view.hasSwitch).toBe(true);
  expect(view.writing.shown[0].text).toBe(told.title);
  expect(view.writing.hidden[0]).toEqual({
    url: '#show-results',
    text: 'An article on the latest play',
    detail: 'Tells results · 9 Jun 2022',
  });
});
