import { expect, onTestFinished, test } from 'vitest';
import { createWikiClient, type WikiClient } from '../../../../src/server/wiki/client.ts';
import { htmlText } from '../../../../src/server/wiki/people/html-text.ts';
import { fetchFreePhoto } from '../../../../src/server/wiki/people/photo.ts';
import { birth, claim, height, link, peopleWiki } from '../../../support/people-wiki.ts';
import { SITE_URL, seededApp } from '../../../support/test-app.ts';

async function filling() {
  const wiki = await peopleWiki();
  onTestFinished(wiki.stop);
  const client = createWikiClient({ siteUrl: () => SITE_URL, wikiUrl: wiki.url });
  const { owner, store } = await seededApp({ wiki: client });
  return {
    wiki,
    ann: () => store.players.get('ann-one'),
    find: (search: string) => owner.get(`/api/wiki/people?${new URLSearchParams({ search })}`),
    take: (photo: string) => owner.post('/api/players/ann-one/wiki-photo', { photo }),
  };
}

test('a name lists its people, squash players first, and saves nothing', async () => {
  const { find, ann } = await filling();
  expect((await find('Ann One')).body).toMatchObject([
    { description: 'Welsh squash player', country: 'Wales', born: '1999-04-14', height_cm: 167 },
    { description: 'Canadian swimmer', country: 'Canada', height_cm: 180, hand: 'right' },
  ]);
  expect(ann()).not.toHaveProperty('born');
  expect((await find('Nobody')).body).toEqual([]);
});

test('an address gives its one person, or says why not', async () => {
  const { find, wiki } = await filling();
  const at = async (title: string) => (await find(`${wiki.url}/wiki/${title}`)).body;
  expect(await at('Ann_One_(swimmer)')).toMatchObject([{ born: '1961-06-17' }]);
  expect((await at('Ann_One')).error.message).toContain('no one person for the article “Ann One”');
  expect((await at('Ann_One_(deleted)')).error.message).toContain('no one person');
  expect((await at('Typo')).error.message).toContain('no article at that address');
  wiki.stop();
  expect((await find('Ann One')).body.error.message).toContain('could not be reached');
});

const VAGUE = ['Wikidata lacks the exact day of birth.'];
test.each([
  [{ P569: [birth('1999-00-00', 9)] }, { born: null, birth_year: 1999, notes: VAGUE }],
  [{ P569: [birth('1999-04-01', 10)] }, { born: null, birth_year: 1999, notes: VAGUE }],
  [{ P569: [birth('1990-01-01', 8)] }, { born: null, birth_year: null }],
  [{ P569: [birth('1999-01-01', 9), birth('1999-04-14')] }, { born: '1999-04-14', notes: [] }],
  [{ P569: [birth('1998-01-02'), birth('1999-04-14', 11, 'preferred')] }, { born: '1999-04-14' }],
  [{ P569: [birth('1998-01-02', 11, 'deprecated'), claim(null)] }, { born: null, notes: [] }],
  [{ P569: [birth('1999-02-31')] }, { born: null }],
  [
    { P2048: [height('+167'), height('+170')] },
    { height_cm: null, notes: ['Wikidata gives more than one height: 167 cm and 170 cm.'] },
  ],
  [{ P2048: [height('+167'), height('+1.67', 'Q11573')] }, { height_cm: 167 }],
  [{ P2048: [height('+66', 'Q218593')] }, { height_cm: 168 }],
  [{ P2048: [height('+1.67')] }, { notes: ['Wikidata’s height, 2 cm, cannot be right.'] }],
  [{ P2048: [height('+167', 'Q1')] }, { height_cm: null }],
  [{ P741: [link('Q14420068'), link('Q789447')], P552: [link('Q3039938')] }, { hand: 'left' }],
])(
  'Wikidata’s ranks, precision and units decide what is offered (%#)',
  async (claims, biography) => {
    const { find, wiki } = await filling();
    Object.assign(wiki.items.Q102.claims, claims);
    expect((await find('Ann One (squash')).body).toMatchObject([biography]);
  },
);

test('a free photo is stored from its thumbnail, with its credit as text', async () => {
  const { take, ann, wiki } = await filling();
  const { body } = await take('blue.jpg');
  expect(body.picture).toBeTruthy();
  expect(ann()?.picture_credit).toEqual({
    author: 'Dee Four',
    licence: 'CC BY-SA 4.0',
    licence_url: 'https://creativecommons.org/licenses/by-sa/4.0',
    source_url: `${wiki.url}/wiki/File:blue.jpg`,
  });
  expect(wiki.paths).toEqual(['/api.php', '/thumb/blue.jpg']);
  expect((await take('blue.jpg')).body).toEqual(body);

  wiki.files['red.jpg'] = { LicenseShortName: 'Public domain', LicenseUrl: 'javascript:void 0' };
  expect((await take('red.jpg')).body.picture_credit).toMatchObject({
    author: 'Unknown author',
    licence_url: null,
  });
});

test.each([
  [{ LicenseShortName: 'CC BY-NC 2.0' }, 'is not one known here to be free'],
  [{ LicenseShortName: 'CC BY-ND 4.0' }, 'is not one known here to be free'],
  [{ LicenseShortName: 'Fair use' }, '“Fair use”'],
  [{ LicenseShortName: '' }, 'its licence is not stated'],
  [{ DeletionReason: 'No permission from the author' }, 'is considering its deletion'],
  [{ NonFree: 'true' }, 'it is marked as not free'],
  [{ Artist: '<br>' }, 'its author must be credited'],
])('a photo with %o is refused unfetched', async (said, why) => {
  const { take, ann, wiki } = await filling();
  Object.assign(wiki.files['blue.jpg']!, said);
  expect((await take('blue.jpg')).body.error.message).toContain(why);
  expect((await take('gone.jpg')).body.error.message).toContain('Commons no longer has it');
  expect(wiki.paths).toEqual(['/api.php', '/api.php']);
  expect(ann()?.picture).toBeNull();
});

test.each([
  [undefined, 'https://commons.wikimedia.org', 'https://upload.wikimedia.org'],
  ['http://127.0.0.1:1/w', 'http://127.0.0.1:1', 'http://127.0.0.1:1'],
])('with the setting %s, a photo is asked of %s', async (wikiUrl, api, thumbnails) => {
  const asked: URL[] = [];
  const thumburl = 'https://upload.wikimedia.org/thumb/a.jpg';
  const extmetadata = { LicenseShortName: { value: 'CC0' } };
  const reply = { query: { pages: [{ imageinfo: [{ url: '', thumburl, extmetadata }] }] } };
  const note = (answer: unknown) => async (url: URL) => (asked.push(url), answer);
  const unconnected = { wikiUrl, json: note(reply), bytes: note({}) } as unknown as WikiClient;
  await fetchFreePhoto(unconnected, 'a.jpg');
  expect([asked[0]?.origin, asked[1]?.href]).toEqual([api, `${thumbnails}/thumb/a.jpg`]);
});

test.each([
  [
    '<ul>\n<li><a href="#">Cat</a> Three</li>\n<li>crop: D<b>ee</b></li></ul>',
    'Cat Three; crop: Dee',
  ],
  ['Unknown author<span style="display: none;">Unknown author</span>', 'Unknown author'],
  ['Cat &amp; D&#233;e&nbsp;&lt;3<style>p{}</style>', 'Cat & Dée <3'],
])('an author’s HTML is reduced to what a reader sees (%#)', (html, text) => {
  expect(htmlText(html)).toBe(text);
});
