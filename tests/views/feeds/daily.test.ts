import { parseFeed } from '@rowanmanning/feed-parser';
import { expect, test } from 'vitest';
import { atomOf } from '../../../src/views/feeds/atom.ts';
import { dailyView } from '../../../src/views/feeds/daily.ts';
import { fixture, siteOf, win, type MatchSketch } from '../../support/archive.ts';

const on = (day: string, more = {}) => ({
  date_time: `2021-06-${day} 18:00:00`,
  predictionString: 'One in four',
  ...more,
});
const digest = (today: string, matches: MatchSketch[]) =>
  atomOf(dailyView(siteOf(matches, { venue_days: { 1: `2021-06-${today}` } })));

test('a day has one entry, from the time that it begins', () => {
  const matches = [
    fixture('Semi Final', 'ann', 'cat', on('09')),
    fixture('Semi Final', 'bea', 'dee', on('09')),
    fixture('Final', 'ann', 'bea', on('10')),
  ];
  const ids = (today: string) =>
    parseFeed(digest(today, matches)).items.map(({ id }) => id?.split('/').at(-1));
  expect(['08', '09', '10'].map(ids)).toEqual([[], ['2021-06-09'], ['2021-06-10', '2021-06-09']]);
});

test('a day waits for a pick', () => {
  const unpicked = on('10', { predictionString: '', summary: 'A close one.' });
  expect(parseFeed(digest('10', [fixture('Final', 'ann', 'bea', unpicked)])).items).toEqual([]);
});

test('a result changes nothing in it', () => {
  const words = on('10', { predictionString: 'One in five', summary: 'A close one.' });
  expect(digest('10', [win('Final', 'bea', 'ann', words)])).toBe(
    digest('10', [fixture('Final', 'ann', 'bea', words)]),
  );
});

test('it is safe to mail: inline styles, whole addresses, and text that stays text', () => {
  const words = {
    headline: '<script>x</script> & co',
    predictionString: 'One in five',
    summary: 'A *close* one.',
  };
  const xml = digest('10', [fixture('Final', 'ann', 'bea', on('10', words))]);
  const html = /<content.*<\/content>/s.exec(xml)![0];
  for (const text of [
    '&lt;script&gt;x',
    'Our pick: <strong>One in five',
    'A close one.',
    '18:00',
  ]) {
    expect(html).toContain(text);
  }
  expect(html).not.toMatch(/<script|<style|<link|class=/);
  expect([...html.matchAll(/href="([^"]*)"/g)].map(([, url]) => url)).toEqual([
    'http://localhost/preview/1/1/2021-06-10/ann-vs-bea',
    'http://localhost/day/2021-06-10',
  ]);
});
