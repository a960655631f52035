import { expect, test } from 'vitest';
import { Backlog } from '../../src/publish/render/backlog.ts';
import { endLapsedLead, followCalendar, publishDueDrafts } from '../../src/server/clock-work.ts';
import { snapshotForVisitors } from '../../src/server/snapshot/for-visitors.ts';
import { readChanges, readSnapshot } from '../../src/server/snapshot/snapshot.ts';
import { ROUTES } from '../../src/views/routes.ts';
import { toSite } from '../../src/views/site.ts';
import { ownerApiAt, TEST_OWNER_KEY } from '../support/owner-api.ts';
import { KINDS, randomChanges } from '../support/random-changes.ts';
import { SITE_URL, testApp } from '../support/test-app.ts';

/** Each run makes every kind of change once, on a new archive, until this many have been made. */
const CHANGES = Number(process.env.RANDOM_CHANGES ?? 1);
const FIRST_SEED = Number(process.env.RANDOM_SEED ?? 1);

/** The real API and store, and a backlog that renders nothing. `untilLive` compares every view. */
function publishedViews() {
  const { app, store, wait } = testApp();
  const sent = (since?: number) => {
    const read = since === undefined ? readSnapshot(store) : readChanges(store, since);
    return JSON.parse(JSON.stringify(snapshotForVisitors(store, read)));
  };
  const live = new Map<string, string>();
  const newBacklog = () => new Backlog(toSite(sent()), [...live.keys()], new Set());
  let backlog = newBacklog();
  let revision = store.revision();
  backlog.invalidate();

  function publish(mostSteps = Infinity) {
    if (store.revision() > revision) backlog.advance(sent(revision));
    revision = store.revision();
    for (let steps = 0; !backlog.isEmpty && steps < mostSteps; steps++) {
      const job = backlog.take();
      if (job) live.set(job.file, JSON.stringify(job.view));
    }
    if (backlog.isEmpty) for (const file of backlog.takeGone()) live.delete(file);
  }

  function freshViews() {
    const site = toSite(sent());
    const pages = ROUTES.flatMap((route) => route.pages(site));
    const views = pages.map((page) => [page.file, JSON.stringify(page.view(site))] as const);
    return new Map(views.filter(([, view]) => view !== 'null'));
  }

  let comparedAt = -1;
  async function untilLive() {
    if (comparedAt === store.revision()) return;
    comparedAt = store.revision();
    publish();
    const fresh = freshViews();
    const files = new Set([...live.keys(), ...fresh.keys()]);
    const wrong = [...files].filter((file) => live.get(file) !== fresh.get(file));
    const shownIn = (views: typeof live) => JSON.parse(views.get(wrong[0]!) ?? 'null');
    if (wrong.length > 0) expect(shownIn(live), wrong.join(' ')).toStrictEqual(shownIn(fresh));
    expect(wrong).toEqual([]);
  }

  async function moveClock(ms: number) {
    wait(ms / 1000);
    await publishDueDrafts(store);
    await endLapsedLead(store);
    await followCalendar(store);
  }

  const local = { incoming: { socket: { remoteAddress: '192.0.2.1' } } };
  const api = ownerApiAt(SITE_URL, TEST_OWNER_KEY, (url, init) => app.request(url, init, local));
  return {
    owner: { ...api, untilLive },
    snapshot: async () => sent(),
    now: () => store.clock().getTime(),
    moveClock,
    async untilSent(isSent: () => Promise<boolean>) {
      await untilLive();
      await moveClock(1000);
      expect(await isSent()).toBe(true);
    },
    live,
    publish,
    /** As a new renderer, which has so far read only some of the live files' views. */
    restart(pagesRead: number) {
      backlog = newBacklog();
      while (pagesRead-- > 0 && backlog.readAhead());
    },
  };
}

const runs = Math.ceil(CHANGES / KINDS.length);
const seeds = Array.from({ length: runs }, (_, run) => FIRST_SEED + run);

test.for(seeds)(
  'after every kind of write, the live files show the views of a fresh site (seed %i)',
  { timeout: 600_000 },
  async (seed) => {
    const site = publishedViews();
    const { kinds, make, someOf, below } = await randomChanges(site, seed);
    const run = someOf(kinds, kinds.length);
    await site.owner.untilLive();

    for (const [index, kind] of run.entries()) {
      try {
        await make(kind);
        // Some changes are overtaken by the next, part of the way through their pages.
        if (below(6) === 0) site.publish(below(20));
        else {
          await site.owner.untilLive();
          if (below(12) === 0) site.restart(below(500));
        }
      } catch (error) {
        (error as Error).message += ` (after ${run
          .slice(0, index + 1)
          .slice(-3)
          .join(', then ')})`;
        throw error;
      }
    }
    await site.owner.untilLive();
  },
);

test('with no first day, a ranking list dated after the quarter-finals leaves no stale title chance', async () => {
  const { owner, live } = publishedViews();
  const { tourn_id } = await owner.addTournament({
    name: 'Test Open',
    tFormat: '8',
    end_date: '2030-05-07',
  });
  const places = [];
  for (const name of ['Ann', 'Bea', 'Cat', 'Dee', 'Eve', 'Fay', 'Gia', 'Hen']) {
    places.push({ id_name: (await owner.addPlayer({ name: `${name} Test`, gender: 0 })).id_name });
  }
  await owner.post('/api/draws', { tourn_id, draw: 'women', places });
  const earlier = places.toReversed().map((place, index) => ({ ...place, rank: 1 + index * 5 }));
  await owner.post('/api/rankings', { draw: 'women', date: '2030-04-01', entries: earlier });
  const quarterFinals = await owner.get(`/api/service.php/getMatches/${tourn_id}`);
  for (const { id } of quarterFinals) await owner.addMatch({ id, date_time: '2030-05-02 18:00' });
  await owner.untilLive();
  expect([...live.values()].join()).toMatch(/title chance of|chance of the title is/);

  const entries = places.map((place, index) => ({ ...place, rank: 1 + index * 20 }));
  await owner.post('/api/rankings', { draw: 'women', date: '2030-05-04', entries });
  await owner.untilLive();
});
