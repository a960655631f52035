import { globSync, readFileSync } from 'node:fs';
import { blend, oklch, parse, wcagContrast } from 'culori';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { accentShades, accentStyle, DEFAULT_ACCENT, readAccent } from '../../src/site/accent.ts';
import { COURT_COLOUR } from '../../src/site/constants.ts';

const theme = readFileSync('src/styles/theme.css', 'utf8');
/** A role's colour in the light scheme, and in the dark. */
const role = (name: string) =>
  [...theme.matchAll(new RegExp(`--${name}: (#\\w+)`, 'g'))].map(([, colour]) => colour!);
const [grounds, surfaces, inks] = ['ground', 'surface', 'ink'].map(role);
const DEEPEST_TINT = 0.67;

const anyColour = fc
  .integer({ min: 0, max: 0xffffff })
  .map((number) => `#${number.toString(16).padStart(6, '0')}`);
const AWKWARD = ['#ffff00', '#ffffff', '#000000', '#000080', '#777777', DEFAULT_ACCENT];

test('any accent gives shades that meet WCAG AA in light and dark', async () => {
  const expectAtLeast = (ratio: number, one, other) =>
    expect(wcagContrast(one, other)).toBeGreaterThanOrEqual(ratio);

  await fc.assert(
    fc.property(anyColour, (accent) => {
      const { fill, onFill, text, darkFill, darkText, tint } = accentShades(accent);
      expectAtLeast(4.5, onFill, fill);
      for (const paper of [grounds[0], surfaces[0]]) {
        expectAtLeast(3, fill, paper);
        expectAtLeast(4.5, text, paper);
      }
      for (const dark of [grounds[1], surfaces[1], COURT_COLOUR]) {
        expectAtLeast(4.5, darkFill, dark);
        expectAtLeast(4.5, darkText, dark);
      }
      for (const scheme of [0, 1]) {
        const cell = blend([grounds[scheme], { ...parse(tint)!, alpha: DEEPEST_TINT }]);
        expectAtLeast(4.5, inks[scheme], cell);
      }
    }),
    { seed: 24, numRuns: 500, examples: AWKWARD.map((accent) => [accent]) },
  );
});

test('the owner’s colour is kept where it can be read, and keeps its hue elsewhere', () => {
  const navy = accentShades('#000080');
  expect(navy).toMatchObject({ fill: '#000080', text: '#000080', onFill: '#ffffff' });
  expect(oklch(navy.darkText)!.h).toBeCloseTo(oklch('#000080')!.h!, -1);
  expect(accentShades('#ffff00')).toMatchObject({ darkFill: '#ffff00', darkText: '#ffff00' });
});

test('the default is dodgerblue, in the shades that the stylesheet has', () => {
  const { fill, text, darkText } = accentShades();
  expect([fill, text, darkText]).toEqual(['#1e90ff', ...role('accent'), ...role('court-accent')]);
});

test('an accent replaces only roles that the stylesheet has', () => {
  const roles = accentStyle('#800020').match(/--[\w-]+:/g)!;
  expect(roles.filter((name) => theme.includes(name))).toHaveLength(6);
});

test.each([
  [' #F00 ', '#ff0000'],
  ['1E90FF', '#1e90ff'],
  ['#ff000080', undefined],
  ['#f00}', undefined],
])('"%s" is read as %s', (typed, colour) => {
  expect(readAccent(typed)).toBe(colour);
});

test('nothing else spells out the default blue, which would not follow the accent', () => {
  const ALLOWED = [
    'src/api/records/site.ts',
    // The page that stands in before anything is published cannot read the archive.
    'src/publish/serve-release.ts',
    'src/site/accent.ts',
    'src/site/constants.ts',
    'src/styles/theme.css',
  ];
  const spelling = globSync('src/**/*.{ts,tsx,astro,css,svg}').filter((file) =>
    /dodgerblue|#1e90ff|#0b5fb8|#5cadff|PRIMARY_COLOUR/.test(readFileSync(file, 'utf8')),
  );
  expect(spelling.sort()).toEqual(ALLOWED);
});
