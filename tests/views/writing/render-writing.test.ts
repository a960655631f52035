import { expect, test } from 'vitest';
import { previewOf } from '../../../src/islands/admin/writing/preview-html.ts';
import { matchesCsv } from '../../../src/server/intake/export/matches-csv.ts';
import { excerptOf, renderMarkdown } from '../../../src/views/markdown.ts';
import { pictureFiles } from '../../../src/views/pictures/picture-files.ts';
import { toSite } from '../../../src/views/site.ts';
import { renderWriting } from '../../../src/views/writing/render-writing.ts';
import { renderedAfter } from '../../support/backlog.ts';
import { plainPicture } from '../../support/pictures.ts';
import { testApp } from '../../support/test-app.ts';

const LONG_LINK = `${'[a] '.repeat(6_000)}\n\n[a]: https://example.com/${'x'.repeat(25_000)}`;
const WIDE_TABLES = `${'|a'.repeat(250)}\n${'|-'.repeat(250)}\n${'b\n'.repeat(250)}\n`.repeat(30);

async function archive() {
  const app = testApp();
  const rows = [
    'tournament,end_date,draw,round,date,player_one,player_two,winner,score,headline',
    'Old Open,2020-05-03,women,Final,2020-05-03,Ann One,Bea Two,Ann One,"11-1, 11-2, 11-3",Old news',
    'New Open,2021-05-03,women,Final,2021-05-03,Ann One,Bea Two,Bea Two,"11-4, 11-5, 11-6",',
  ];
  await app.owner.post('/api/import', rows.join('\n'));
  const site = async () => toSite(await app.owner.read('/api/snapshot'));
  return { ...app, site };
}

test.each([LONG_LINK, WIDE_TABLES])(
  'a text that swells is refused, and shown as typed if stored',
  async (text) => {
    const { owner } = await archive();
    for (const reply of [
      await owner.saveMatch({ id: 1, summary: text }),
      await owner.post('/api/articles', { title: 'Long', body: text }),
      await owner.post(
        '/api/import',
        `tournament,draw,round,player_one,player_two,summary\nOld Open,women,Final,Ann One,Bea Two,"${text}"`,
      ),
    ]) {
      expect(JSON.stringify(reply.body)).toContain('a page of at most 500 KB');
      expect(reply.status).toBeGreaterThanOrEqual(400);
    }
    expect(renderMarkdown(text).length).toBeLessThan(100_000);
  },
);

test('a quote names its speaker, and an outside picture is a worded link', () => {
  expect(renderMarkdown('> Words\n> — Ann One')).toContain('<p class="speaker">— Ann One</p>');
  expect(renderMarkdown('![A <lob>](https://example.com/a.png)')).toBe(
    '<p><a href="https://example.com/a.png">Picture: A &lt;lob&gt;</a></p>\n',
  );
  expect(excerptOf('[[match 1]]\nWords')).toBe('Words');
});

test('a name is a link only while the player has a page', async () => {
  const site = await (await archive()).site();
  expect(renderWriting(site, '[Ann](player:ann-one) [Eve](player:eve)')).toBe(
    '<p><a href="/players/ann-one">Ann</a> Eve</p>\n',
  );
});

test('a card keeps a fresh result behind the switch and out of feeds', async () => {
  const { owner, site } = await archive();
  const venueDays = { 2: '2021-05-04' };
  const old = await site();
  const fresh = { ...old, venueDays };
  expect(renderWriting(old, '[[match 2]]')).toMatch(/<div><p>Bea Two won (<[^>]+>)+11-4/);
  expect(renderWriting(fresh, '[[match 2]]')).toMatch(
    /<div class="result"><p>Bea Two won (<[^>]+>)+11-4/,
  );
  // A final is unknown while it is fresh, and an earlier round only until the next morning.
  const unknown = renderWriting(fresh, '[[match 2]]', { isPlain: true });
  expect(unknown).toContain('Ann One v Bea Two');
  expect(unknown).not.toMatch(/result|won|class=/);
  await owner.saveMatch({ id: 2, rndName: 'Semi Final' });
  const plain = renderWriting({ ...(await site()), venueDays }, '[[match 2]]', { isPlain: true });
  expect(plain).toContain('The result is in.');
  expect(plain).not.toMatch(/won|class=/);
  expect(renderWriting(old, '[[match 9]]')).toBe('');
  expect(previewOf('[[match 9]]', old).html).toContain('deleted or not published');
});

test('a fact’s card that still names a player who was merged away is shown', async () => {
  const { owner, site } = await archive();
  const wins = [1, 2, 3, 4, 5].map(
    (month) => `Cup ${month},women,Final,2021-0${month}-01,Ann One,Dee Four`,
  );
  await owner.post('/api/import', ['tournament,draw,round,date,winner,loser', ...wins].join('\n'));
  const [{ key }] = (await owner.read('/api/service.php/getMatchStatements/2')).filter(
    (fact: { key: string }) => fact.key.includes(':'),
  );
  await owner.savePlayer({ name: 'Cat Three', gender: 0 });
  await owner.post('/api/players/merge', { keep: 'cat-three', remove: key.split(':')[1] });
  expect(renderWriting(await site(), `[[fact 2 ${key}]]`)).toContain('Computed fact');
});

test('a later pick or result touches an older page that holds its card', async () => {
  const { owner, site } = await archive();
  await owner.saveMatch({ id: 1, summary: '[[match 2]]' });
  for (const change of [{ predictionString: '3-0 Ann One' }, { result: null }]) {
    const before = await site();
    await owner.saveMatch({ id: 2, ...change });
    const changes = await owner.read(`/api/snapshot?since=${before.revision}`);
    expect(renderedAfter(before, changes)).toContainEqual(expect.stringMatching(/^\/preview\/1\//));
  }
});

test('a picture is public while a published text has it, and an unknown one is left out', async () => {
  const { owner, app, site } = await archive();
  const upload = await plainPicture('red').png().toBuffer();
  const { picture, ...size } = (await owner.post('/api/pictures', upload)).body;
  expect(size).toEqual({ width: 300, height: 200 });
  const status = async () => (await app.request(`/api/pictures/${picture}-480.webp`)).status;
  const summary = `[[picture ${picture} 300x200 | A <lob> | Cat]]\n[[picture ${'0'.repeat(20)} 1x1]]`;
  await owner.saveMatch({ id: 1, summary, draft: true });
  expect(await status()).toBe(404);
  await owner.saveMatch({ id: 1, draft: false });
  expect(await status()).toBe(200);
  const html = renderWriting(await site(), summary);
  expect(html.match(/<figure>/g)).toHaveLength(1);
  expect(html).toMatch(/width="300" height="200".*A &lt;lob&gt; <small>Cat/);
  expect(pictureFiles(await site()).size).toBe(3);
});

test('a headline and a tournament’s billing survive an export', async () => {
  const { owner, store } = await archive();
  const billing = {
    tier: 'Gold',
    prize_money: '$1',
    venue: 'Hall',
    holders: { women: 'Cat Three' },
  };
  await owner.post('/api/tournaments', { tourn_id: 1, ...billing });
  const other = testApp().owner;
  await other.post('/api/import', [...matchesCsv(store)].join(''));
  const { tournaments, matches } = await other.read('/api/snapshot');
  expect(tournaments[0]).toMatchObject(billing);
  expect(matches[0].headline).toBe('Old news');
  const cleared = await owner.post('/api/tournaments', {
    tourn_id: 1,
    tier: '',
    holders: { women: '' },
  });
  const { tier, holders, venue } = cleared.body;
  expect([tier, holders, venue]).toEqual([undefined, undefined, 'Hall']);
});
