import { expect, test } from 'vitest';
import { statementViews } from '../../../src/views/preview/statements.ts';
import { fixture, siteOf, win, type MatchSketch } from '../../support/archive.ts';

const meetings = [1, 2, 3, 4, 5, 6, 7].map((tourn_id) => win('Final', 'ann', 'bea', { tourn_id }));
const citing = (evidence: number[]) => ({
  statements: [{ origin: 'written' as const, id: 1, text: 'Close.', subject: null, evidence }],
});

function viewsOf(...matches: MatchSketch[]) {
  const site = siteOf(matches, { venue_days: { 1: '2021-06-10' } });
  return statementViews(site, site.archive.matches.get(matches.length)!);
}

test('a fact opens all its matches with their scores, and only a fresh one waits for the switch', () => {
  const views = viewsOf(
    ...meetings,
    fixture('Final', 'ann', 'bea', { tourn_id: 8, ...citing([1, 2, 3, 4, 5, 6, 7]) }),
  );
  const record = views.find(({ text }) => text.includes('leads 7-0'));
  expect(record?.evidence.map(({ occasion }) => occasion)).toEqual(
    [7, 6, 5, 4, 3, 2, 1].map((id) => `Open ${id}, final`),
  );
  expect(record?.evidence[0]?.result).toMatch(/^Ann One won 11-/);
  expect(record?.evidence.map(({ isFresh }) => isFresh)).toEqual([...Array(6).fill(false), true]);
  expect(views[0]?.evidence).toHaveLength(7);
});

test('hiding a fact does not pull up a duller one', () => {
  const texts = (hidden_facts: string[]) =>
    viewsOf(...meetings, fixture('Final', 'ann', 'bea', { tourn_id: 8, hidden_facts })).map(
      ({ text }) => text,
    );
  expect(texts(['streak:ann'])).toEqual(texts([]).filter((text) => !/^Ann.*last seven/.test(text)));
  expect(texts(['streak:ann'])).toHaveLength(texts([]).length - 1);
});
