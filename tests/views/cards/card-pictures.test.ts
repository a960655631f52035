import sharp from 'sharp';
import { expect, test } from 'vitest';
import { drawCard } from '../../../src/views/cards/draw-card.ts';
import { shareCardView } from '../../../src/views/cards/share-card.ts';
import { fixture, siteOf, tournament } from '../../support/archive.ts';
import { colourAt, noisyPicture, plainPicture } from '../../support/pictures.ts';

const creditOf = (terms: object) => ({
  ...{ author: 'Eve Five', licence: null, licence_url: null, source_url: null },
  ...terms,
});

function cardWith(credit: object | null, { focus = null as object | null, event = {} } = {}) {
  const lead_picture = { picture: 'a'.repeat(20), caption: null, credit, focus } as never;
  const matches = [fixture('Final', 'ann', 'bea', { lead_picture })];
  return shareCardView(siteOf(matches, { tournaments: [tournament(1, event)] }), 'preview-1')!;
}

test.each(['CC0', 'public domain', 'CC BY 4.0', 'cc-by-sa 3.0 de', 'CC BY-SA'])(
  'a picture under %s goes on the card, with its licence named',
  (licence) => {
    expect(cardWith(creditOf({ licence })).picture?.credit).toBe(
      `Photo (cropped): Eve Five, ${licence}`,
    );
  },
);

test.each([null, 'CC BY-ND 4.0', 'CC BY 4.0 ND', 'CC BY-NC-SA 2.0', 'All rights reserved', 'Free'])(
  'a picture under %s goes on the card only if it is the owner’s',
  (licence) => {
    expect(cardWith(creditOf({ licence })).picture).toBeUndefined();
    expect(cardWith(creditOf({ licence, is_own: true })).picture).toBeDefined();
  },
);

test('the tournament’s picture stands in for one that may not be used', () => {
  const event = { picture: 'b'.repeat(20), picture_credit: creditOf({ licence: 'CC0' }) };
  expect(cardWith(null, { event }).picture?.stored).toMatch(/^b/);
  expect(cardWith(creditOf({ is_own: true }), { event }).picture?.stored).toMatch(/^a/);
});

test('the card keeps the focal point, and draws the credit', async () => {
  const left = await plainPicture('red', 800, 900).png().toBuffer();
  const halves = plainPicture('blue', 1600, 900).composite([{ input: left, left: 0, top: 0 }]);
  const file = await halves.webp().toBuffer();
  const drawn = (x: number, author = 'Eve Five') =>
    drawCard(cardWith(creditOf({ is_own: true, author }), { focus: { x, y: 50 } }), file);
  const [first, second] = [await drawn(10), await drawn(90)];
  expect([await colourAt(first, 0.8), await colourAt(second, 0.8)]).toEqual(['red', 'blue']);
  expect(await drawn(10, 'Fay Six')).not.toEqual(first);
});

test('the busiest picture still makes a card of under 450 KB', async () => {
  const file = await noisyPicture(800, 630).png().toBuffer();
  const png = await drawCard(cardWith(creditOf({ is_own: true })), file);
  expect(png.length).toBeLessThan(450_000);
  expect(await sharp(png).metadata()).toMatchObject({ width: 1200, height: 630 });
});

test('a card takes the accent colour', async () => {
  const site = siteOf([]);
  const card = shareCardView(
    { ...site, settings: { ...site.settings, accent: '#ff4040' } },
    'site',
  );
  expect(await colourAt(await drawCard(card!), 0.5, 478.5 / 630)).toBe('red');
});
