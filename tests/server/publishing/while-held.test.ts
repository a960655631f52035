import { expect, test } from 'vitest';
import { CALLS } from '../../../src/api/calls.ts';
import { LiveFiles } from '../../../src/publish/store/live-files.ts';
import { buildSnapshotUrl, ownSnapshotUrl } from '../../../src/server/snapshot/queues.ts';
import { plainPicture } from '../../support/pictures.ts';
import { PSERVICE, SERVICE, SITE_URL, seededApp } from '../../support/test-app.ts';

const KEY = 'the key of the commands';

/** Match 1 and Ann's picture are live. Match 2, a new date and Bea's picture came later. */
async function rolledBack() {
  const status = { state: 'live' };
  const liveFiles = new LiveFiles();
  const publishing = { status: () => status, isServing: () => true, liveFiles };
  const api = await seededApp({ publishing, commandKey: KEY });
  const upload = async (id: string, colour: string) =>
    (
      await api.owner.post(
        `/api/players/${id}/picture`,
        await plainPicture(colour).png().toBuffer(),
      )
    ).body.picture;
  const [live, ann] = [await api.addMatch(), await upload('ann-one', 'red')];
  liveFiles.apply({ [`${live.url}/index.html`]: 'a', [`/assets/img/sized/${ann}-176.webp`]: 'b' });

  await api.owner.saveMatch({ id: 1, summary: 'Withdrawn', date_time: '2030-05-03' });
  status.state = 'held';
  const later = await api.addMatch({ rndName: 'Semi Final', summary: 'Withdrawn' });
  return { ...api, status, live, later, ann, bea: await upload('bea-two', 'blue') };
}

test('a visitor’s read is refused unless it is known to be safe, and the owner’s is not', async () => {
  const { visitor, owner, status } = await rolledBack();
  const answered = [];
  for (const [name, { method, path, who }] of Object.entries(CALLS)) {
    if (who !== 'anyone' || method !== 'GET') continue;
    const reply = await visitor.get(path.replace(/:\w+/g, '1'));
    if (reply.status !== 503) answered.push(name);
    else expect(reply.body.error.message).toContain('rolled back');
  }
  expect(answered.sort()).toEqual(['getPicture', 'getSession', 'health', 'openApi', 'test']);
  expect((await owner.read(`${SERVICE}/getMatch/1`)).summary).toBe('Withdrawn');

  status.state = 'building';
  expect((await visitor.read(`${SERVICE}/getMatch/1`)).summary).toBe('Withdrawn');
});

test('a snapshot that was asked for just before the rollback is not sent', async () => {
  const { visitor, status } = await rolledBack();
  status.state = 'live';
  const reply = visitor.get('/api/snapshot');
  setImmediate(() => (status.state = 'held'));
  expect((await reply).status).toBe(503);
});

test('only the server’s own publisher may read the snapshot', async () => {
  const { visitor } = await rolledBack();
  const addresses = [
    ownSnapshotUrl('', KEY),
    buildSnapshotUrl('', KEY),
    ownSnapshotUrl('', 'another key'),
  ];
  const replies = await Promise.all(addresses.map(visitor.get));
  expect(replies.map(({ status }) => status)).toEqual([200, 503, 503]);
});

test('pictures are those of the live release', async () => {
  const { app, owner, ann, bea } = await rolledBack();
  await owner.send('DELETE', '/api/players/ann-one/picture');
  for (const size of ['176.webp', 'full.png']) {
    expect((await app.request(`/api/pictures/${ann}-${size}`)).status).toBe(200);
    expect((await app.request(`/api/pictures/${bea}-${size}`)).status).toBe(404);
  }
});

test('short links lead where the live release has the page', async () => {
  const { app, visitor, live, later } = await rolledBack();
  const leadsTo = async (code: string) => (await app.request(`/s/${code}`)).headers.get('location');
  expect([await leadsTo('m1'), await leadsTo('m2'), await leadsTo('p-bea-two')]).toEqual(
    [live.url, '/', '/players/bea-two'].map((path) => SITE_URL + path),
  );
  const shorten = (urlAddress: string) =>
    visitor.post(`${PSERVICE}/getUniqueLinkViaUrl`, { urlAddress });
  expect((await shorten(live.url)).body).toEqual({ link: `${SITE_URL}/s/m1` });
  expect((await shorten(later.url)).status).toBe(400);
});

test('readers can still send errors, and corrections to the pages that they see', async () => {
  const { visitor } = await rolledBack();
  const correct = (match_id: number) =>
    visitor.post(`${PSERVICE}/improStatement/add`, { match_id, statement_id: 7, text: 'Wrong' });
  expect([(await correct(1)).status, (await correct(2)).status]).toEqual([201, 404]);
  expect((await visitor.post(`${PSERVICE}/errorLog/add`, { message: 'Oh' })).status).toBe(201);
});
