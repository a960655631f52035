import { differenceEuclidean } from 'culori';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { logoFiles } from '../../../src/site/picture-paths.ts';
import { plainPicture } from '../../support/pictures.ts';
import { refusalOf, testApp, type TestApp } from '../../support/test-app.ts';

const LOGO = '/api/site/logo';
const svgOf = (shapes: string) =>
  Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="600" height="600">${shapes}</svg>`);
const drawn = (shapes: string) => sharp(svgOf(shapes)).png().toBuffer();
const disc = (fill: string, r = 200) => `<circle cx="300" cy="300" r="${r}" fill="${fill}"/>`;

const fetchIcon = ({ app }: TestApp, { picture }) =>
  app.request(`/api/pictures/${logoFiles(picture).icon}`);

test('an accent is stored in one spelling, and a blank or dodgerblue resets it', async () => {
  const { owner, visitor } = testApp();
  const after = async (input: object) => {
    await owner.post('/api/site', input);
    return (await visitor.read('/api/snapshot')).site.accent;
  };
  expect(await after({ accent: ' C00 ' })).toBe('#cc0000');
  expect(await after({ byline: 'Ann One' })).toBe('#cc0000');
  expect(await after({ accent: '' })).toBeUndefined();
  expect(await after({ accent: '#1E90FF' })).toBeUndefined();
  expect(refusalOf(await owner.post('/api/site', { accent: 'red}' }))).toEqual([400, 'accent']);
});

test.each([
  ['black on nothing', () => drawn(disc('black')), 'light', [192, 192], '#ffffff'],
  ['white on nothing', () => drawn(disc('white')), 'dark', [192, 192], '#0b1220'],
  [
    'white within red',
    () => drawn(disc('#e22') + disc('white', 150)),
    undefined,
    [192, 192],
    '#ffffff',
  ],
  [
    'wide, with margins',
    () => drawn('<path d="M100 250h400v50H100z"/>'),
    'light',
    [720, 90],
    '#ffffff',
  ],
  [
    'opaque and grey',
    () => plainPicture('black', 400, 200).toColourspace('b-w').jpeg().toBuffer(),
    undefined,
    [384, 192],
    '#000000',
  ],
])(
  'a logo that is %s keeps its shape and gets the ground that it needs',
  async (_, file, ground, [width, height], corner) => {
    const api = testApp();
    const { logo } = (await api.owner.post(LOGO, await file())).body;
    expect(logo.needs_ground).toBe(ground);
    expect(logo.width / logo.height / (width / height)).toBeCloseTo(1, 0.7);

    const icon = sharp(await (await fetchIcon(api, logo)).bytes());
    expect(await icon.metadata()).toMatchObject({ width: 512, height: 512, hasAlpha: false });
    const [r, g, b] = await icon.raw().toBuffer();
    expect(differenceEuclidean()(`rgb(${r} ${g} ${b})`, corner)).toBeLessThan(0.03);
  },
);

test('visitors get a logo only until it is removed, and a refused file leaves it', async () => {
  const api = testApp();
  const { logo } = (await api.owner.post(LOGO, await drawn(disc('black')))).body;
  for (const [file, words] of [
    [svgOf(disc('red')), 'An SVG drawing cannot be used'],
    [await drawn(''), 'This picture is blank'],
  ] as const) {
    expect((await api.owner.post(LOGO, file)).body.error.message).toContain(words);
  }
  expect((await api.owner.post('/api/site', { name: 'The Tin' })).body.logo).toEqual(logo);
  expect((await fetchIcon(api, logo)).status).toBe(200);
  await api.owner.send('DELETE', LOGO);
  expect((await fetchIcon(api, logo)).status).toBe(404);
});

test('an export carries the accent, and its import says that the logo’s picture is not in it', async () => {
  const [source, target] = [testApp(), testApp()];
  await source.owner.post('/api/site', { accent: '#800020' });
  await source.owner.post(LOGO, await drawn(disc('black')));
  const file = JSON.stringify(await source.owner.read('/api/export/archive.json'));
  const report = async ({ owner }: TestApp) =>
    JSON.stringify((await owner.post('/api/import', file)).body);

  expect(await report(target)).toContain('lacks the site’s logo');
  expect((await target.owner.read('/api/site')).accent).toBe('#800020');
  expect(await report(source)).not.toContain('logo');
});
