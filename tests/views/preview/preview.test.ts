import { expect, test } from 'vitest';
import { previewPage, previewView, type PreviewView } from '../../../src/views/preview/preview.ts';
import { fixture, player, siteOf, win } from '../../support/archive.ts';

test('outside the scoreboard, a preview is the same whoever won', () => {
  const [ifAnn, ifBea] = [win('Final', 'ann', 'bea'), win('Final', 'bea', 'ann')].map((final) => {
    const view = previewView(siteOf([win('Semi Final', 'ann', 'cat'), final]), 2);
    return { ...view, result: null, match: { ...view?.match, scoreboard: null } };
  });
  expect(ifAnn).toEqual(ifBea);
  expect(ifAnn?.head?.title).toBe('Ann One v Bea Two, Open 1 | Previews');
});

test('a link on to a later pairing waits behind the switch', () => {
  const site = siteOf(
    [
      win('Semi Final', 'ann', 'cat'),
      win('Semi Final', 'bea', 'dee'),
      fixture('Final', 'ann', 'bea'),
    ],
    { venue_days: { 1: '2021-06-10' } },
  );
  expect(previewPage(site, 2)).toMatchObject({
    shown: { next: { matchup: 'Ann One v Bea Two' } },
    hidden: { previous: { matchup: 'Ann One v Cat Three' }, next: null },
  });
  expect(previewView(site, 3)?.next).toBeNull();
  expect(previewView(site, 4)).toBeNull();
});

test('a player is shown as she entered the match, with only what is known', () => {
  const site = siteOf(
    [fixture('Final', 'ann', 'bea', { country_one: 'WAL', seed_one: 'Q', rank_one: 40 })],
    { players: [player('ann', { country: 'EGY', picture: 'v1' })] },
  );
  expect(previewView(site, 1)?.contenders).toMatchObject([
    {
      countryName: 'Wales',
      details: ['Qualifier', 'World No 40'],
      picture: { src: '/assets/img/sized/v1-352.webp' },
    },
    { details: [], picture: { src: '/assets/img/profile-female.svg' } },
  ]);
});

test('the owner’s statement cites surviving matches, newest first; a hidden fact is left out', () => {
  const site = siteOf([
    win('Quarter Final', 'ann', 'cat'),
    win('Semi Final', 'ann', 'dee'),
    fixture('Final', 'ann', 'bea', {
      statements: [
        { origin: 'written', id: 1, text: 'Close.', subject: null, evidence: [2, 99, 1] },
      ],
      hidden_facts: ['head-to-head'],
    }),
  ]);
  expect(previewView(site, 3)?.pairStatements).toMatchObject([
    {
      text: 'Close.',
      evidence: [{ matchup: 'Ann One v Dee Four' }, { matchup: 'Ann One v Cat Three' }],
    },
  ]);
});

test('the story gives way to a write-up, and a fact that it told is not listed again', () => {
  const past = [1, 2, 3, 4].map((tourn_id) => win('Final', 'ann', 'bea', { tourn_id }));
  const [computed, written] = ['', 'A *fine* match.'].map((summary) =>
    previewView(siteOf([...past, fixture('Final', 'ann', 'bea', { tourn_id: 5, summary })]), 5)!,
  );
  const listed = ({ pairStatements, contenders }: PreviewView) =>
    pairStatements.length + contenders.flatMap(({ statements }) => statements).length;
  expect(computed.story?.flat().some(({ evidence }) => evidence.length === 4)).toBe(true);
  expect(listed(computed)).toBeLessThan(listed(written));
  expect(written).toMatchObject({ story: null, headline: null, occasion: 'final' });
  expect(written.writeUpHtml).toContain('<em>fine</em>');
});

test('only a page with something fresh on it has the switch', () => {
  const matches = [win('Final', 'ann', 'bea'), win('Final', 'ann', 'bea', { tourn_id: 2 })];
  const viewWith = (venue_days = {}) => previewView(siteOf(matches, { venue_days }), 2);
  expect(viewWith()).toMatchObject({ isFresh: false, hasSwitch: false });
  expect(viewWith({ 1: '2021-06-10' })).toMatchObject({ isFresh: false, hasSwitch: true });
  expect(viewWith({ 2: '2022-06-10' })).toMatchObject({ isFresh: true, hasSwitch: true });
});

test('the forecast’s percentages add up, for each player and for the two', () => {
  const past = [1, 2, 3, 4, 5].map((tourn_id) => win('Final', 'ann', 'bea', { tourn_id }));
  const site = siteOf(past);
  const sum = (parts: { percent: number }[]) =>
    parts.reduce((all, { percent }) => all + percent, 0);
  for (const id of site.archive.matches.keys()) {
    const { sides } = previewView(site, id)!.forecast!;
    expect([sum(sides), ...sides.map(({ scores }) => sum(scores))]).toEqual([
      100,
      ...sides.map(({ percent }) => percent),
    ]);
  }
});
