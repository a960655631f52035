import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { drawCard } from '../../../src/views/cards/draw-card.ts';
import { fitText } from '../../../src/views/cards/fit-text.ts';
import { SHARE_CARD, shareCardView } from '../../../src/views/cards/share-card.ts';
import { drawable, outlineOf } from '../../../src/views/cards/typeface.ts';
import { previewView } from '../../../src/views/preview/preview.ts';
import { fixture, siteOf, win } from '../../support/archive.ts';
import { folderWith } from '../../support/files.ts';

const FRESH = { venue_days: { 1: '2021-06-09' } };
const WORDS = { summary: 'Text', headline: 'One seeks revenge', predictionString: 'Two in four' };
const cardOf = (text: string) => ({
  kicker: text,
  headline: text,
  billing: text,
  detail: text,
  footer: text,
  accent: 'dodgerblue',
});

const shareCardNames = (site) =>
  SHARE_CARD.addresses(site).map((path) => SHARE_CARD.paramsOf(path).name);

test('a written preview has a card for good, and a picked one while it is fresh', () => {
  const matches = [
    fixture('Semi Final', 'ann', 'cat'),
    fixture('Semi Final', 'bea', 'dee', { predictionString: 'Two' }),
    fixture('Final', 'ann', 'bea', { summary: 'Text' }),
  ];
  const site = siteOf(matches);
  expect(shareCardNames(site)).toEqual(['tournament-1', 'preview-3', 'site']);
  expect([2, 3].map((id) => previewView(site, id)?.head.card)).toEqual([
    'tournament-1',
    'preview-3',
  ]);
  expect(shareCardView(site, 'preview-2')).toBeNull();
  expect(shareCardNames(siteOf(matches, FRESH))).toEqual([
    'tournament-1',
    'preview-2',
    'preview-3',
    'site',
  ]);
});

test('a card shows the headline, the players and the pick, and is the same after the result', () => {
  const [before, after] = [
    fixture('Final', 'ann', 'bea', WORDS),
    win('Final', 'bea', 'ann', WORDS),
  ].map((match) => shareCardView(siteOf([match], FRESH), 'preview-1'));
  expect(before).toMatchObject({
    headline: 'One seeks revenge',
    billing: 'Ann One v Bea Two',
    detail: 'Our pick: Two in four',
  });
  expect(after).toEqual(before);
});

test('an accented letter has its own shape, and another script is spelled in Latin letters', () => {
  const letters = [...'eéèễoöøőlłsşšß'];
  expect(drawable(letters.join(''))).toBe(letters.join(''));
  expect(new Set(letters.map((letter) => outlineOf(letter, 40, 0, 0))).size).toBe(letters.length);
  expect(drawable('Анна One')).toBe('Anna One');
});

test('a score stays on one line', () => {
  for (let width = 150; width < 400; width += 10) {
    const { lines } = fitText('Our pick: Ann One 3-1', {
      width,
      height: 200,
      maxSize: 30,
      minSize: 30,
    });
    expect(lines.at(-1)).toMatch(/3-1$/);
  }
});

test('a machine with no fonts draws the same card', async () => {
  const card = cardOf('Zoë Łucja Öne');
  const folder = folderWith({ 'fonts.conf': '<fontconfig></fontconfig>' });
  const module = new URL('../../../src/views/cards/draw-card.ts', import.meta.url);
  const program = `const { drawCard } = await import(${JSON.stringify(module)});
    process.stdout.write(await drawCard(${JSON.stringify(card)}));`;
  const png = execFileSync(process.execPath, ['--input-type=module', '-e', program], {
    env: { FONTCONFIG_FILE: join(folder, 'fonts.conf'), FONTCONFIG_PATH: folder },
  });
  expect(png.equals(await drawCard(card))).toBe(true);
  // Empty boxes would look the same whatever the letters.
  expect(png.equals(await drawCard(cardOf('Zoe Lucja One')))).toBe(false);
  expect(await sharp(png).metadata()).toMatchObject({ format: 'png', width: 1200, height: 630 });
});

test.each([
  'W'.repeat(200),
  'Ann One-Two & <Three>\u0008 '.repeat(8),
  'Шшш Жжжжжжжжжжжжжж',
  '壁球'.repeat(40),
  'لاعبة أولى '.repeat(9),
])('a name stays inside the margins: %#', async (name) => {
  const { info } = await sharp(await drawCard(cardOf(name)))
    .trim()
    .toBuffer({ resolveWithObject: true });
  expect(info.width).toBeLessThanOrEqual(1090);
  expect(info.height).toBeLessThanOrEqual(560);
});
