import { expect, test } from 'vitest';
import { homeView } from '../../../src/views/home/home.ts';
import { previewView } from '../../../src/views/preview/preview.ts';
import { fixture, siteOf } from '../../support/archive.ts';

test('a statement about a replaced player is on neither the preview nor the home page', () => {
  const site = siteOf(
    [
      fixture('Final', 'ann', 'cat', {
        statements: [
          { origin: 'written', id: 1, text: 'She loves this court.', subject: 'bea', evidence: [] },
          { origin: 'written', id: 2, text: 'Close.', subject: null, evidence: [] },
        ],
      }),
    ],
    { venue_days: { 1: '2021-06-09' } },
  );
  const preview = JSON.stringify(previewView(site, 1));
  expect(preview).toContain('Close.');
  expect(preview).not.toContain('She loves this court.');
  expect(homeView(site).front.shown.leadMatch?.standfirst).toBe('Close.');
});
