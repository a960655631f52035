import { expect, test, vi } from 'vitest';
import { Backlog } from '../../src/publish/render/backlog.ts';
import { toSite, type Site } from '../../src/views/site.ts';
import { allPages } from '../../src/views/routes.ts';
import { siteOf, snapshotOf, win, type MatchSketch } from '../support/archive.ts';
import { RANDOM_SETTING, randomMatch, randomMatches } from '../support/random-archive.ts';
import * as fc from 'fast-check';
import { liveBacklog, renderedAfter } from '../support/backlog.ts';

const viewsOf = (site: Site) =>
  new Map(allPages(site).map((page) => [page.file, JSON.stringify(page.view(site))]));

/** The files that the backlog renders and removes when one match changes, and the truth. */
function afterChanging(sketches: MatchSketch[], changed: MatchSketch) {
  const players = snapshotOf([...sketches, changed]).players;
  const snapshot = (some: MatchSketch[]) => snapshotOf(some, { ...RANDOM_SETTING, players });
  const before = toSite(snapshot(sketches));
  const after = toSite({
    ...snapshot(sketches.map((each) => (each.id === changed.id ? changed : each))),
    revision: 2,
  });
  const [was, is] = [viewsOf(before), viewsOf(after)];

  const backlog = liveBacklog(before);
  const changes = { ...snapshot([changed]), revision: 2, since: 1, players: [], tournaments: [] };
  const rendered = renderedAfter(before, changes, backlog);
  return {
    rendered,
    removed: backlog.takeGone(),
    differing: [...is.keys()].filter((file) => is.get(file) !== was.get(file)),
    gone: [...was.keys()].filter((file) => !is.has(file)),
  };
}

test('exactly the pages whose views change are rendered, whatever is done to a match', async () => {
  const texts = fc.constantFrom(
    { summary: 'New' },
    { predictionString: 'One' },
    { court: 'Glass' },
    { hidden_facts: ['head-to-head'] },
  );
  await fc.assert(
    fc.property(
      randomMatches,
      fc.nat(),
      fc.oneof(randomMatch, texts),
      (sketches, choice, change) => {
        const chosen = sketches[choice % sketches.length]!;
        const changed =
          'rndName' in change ? { ...change, id: chosen.id } : { ...chosen, ...change };
        const { rendered, removed, differing, gone } = afterChanging(sketches, changed);
        expect(rendered.toSorted()).toEqual(differing.toSorted());
        expect(removed.toSorted()).toEqual(gone.toSorted());
      },
    ),
    { seed: 5, numRuns: 60 },
  );
});

test("a corrected result's own preview comes before the pages that it knocks on", () => {
  const sketches = [1, 4, 5].map((tourn_id) => ({
    ...win('Final', 'ann', 'bea', { tourn_id }),
    id: tourn_id,
  }));
  const { rendered } = afterChanging(sketches, { ...win('Final', 'bea', 'ann'), id: 1 });
  expect(rendered[0]).toMatch(/^\/preview\/1\//);
  expect(rendered).toContainEqual(expect.stringMatching(/^\/preview\/5\//));
});

test("a first write-up's page does not wait for its share card, which comes next", () => {
  const final = { ...win('Final', 'ann', 'bea'), id: 1 };
  const site = siteOf([final]);
  const backlog = liveBacklog(site);
  const changes = snapshotOf([{ ...final, summary: 'Words' }]);
  backlog.advance({ ...changes, revision: 2, since: 1, players: [], tournaments: [] });
  expect(backlog.take()?.file).toMatch(/^\/preview\/1\//);
  expect([backlog.hasUrgent, backlog.take()?.file]).toEqual([false, '/cards/preview-1.png']);
});

test('a change redoes no view that did not read it', () => {
  const earlier = [1, 2].map((id) => ({ ...win('Final', 'ann', 'bea', { tourn_id: id }), id }));
  const site = siteOf(earlier, RANDOM_SETTING);
  const backlog = liveBacklog(site);
  const redone = vi.spyOn(backlog, 'jobOf');
  const changes = snapshotOf([{ ...earlier[0]!, summary: 'Words' }], RANDOM_SETTING);
  renderedAfter(site, { ...changes, since: 1, players: [], tournaments: [] }, backlog);
  const files = redone.mock.calls.flat();
  expect(files).toContainEqual(expect.stringMatching(/^\/preview\/1\//));
  expect(files).not.toContainEqual(expect.stringMatching(/^\/(preview|matches)\/2\/|^\/ratings/));
});

test('a change that comes before the views have been read leaves none of them stale', () => {
  const final = { ...win('Final', 'ann', 'bea'), id: 1 };
  const site = siteOf([final]);
  const files = [...viewsOf(site).keys()];
  const changes = { ...snapshotOf([{ ...final, court: 'Glass' }]), since: 1 };
  const rendered = renderedAfter(site, changes, new Backlog(site, files, new Set()));
  expect(rendered.toSorted()).toEqual(files.toSorted());
  expect(rendered[0]).toMatch(/^\/preview\/1\//);
});

test('a large first publish opens with the home page and the current tournament, then does the rest', () => {
  const old = Array.from({ length: 101 }, (_, at) => ({
    ...win('Final', 'ann', 'bea', { tourn_id: 1 }),
    id: at + 2,
  }));
  const site = siteOf([{ ...win('Final', 'ann', 'bea', { tourn_id: 5 }), id: 1 }, ...old], {
    ...RANDOM_SETTING,
    site: { current_tourn_id: 5 },
  });
  const steps = (mostAtOnce?: number) => {
    const backlog = new Backlog(site, [], new Set());
    backlog.invalidate();
    backlog.openEarly(mostAtOnce);
    const [first, later]: [string[], string[]] = [[], []];
    while (!backlog.isEmpty) (backlog.hasUrgent ? first : later).push(backlog.take()?.file ?? '');
    return { first, later };
  };

  const { first, later } = steps(100);
  expect(first).toEqual(expect.arrayContaining(['/index.html', '/admin/index.html']));
  expect(first.filter((file) => file.startsWith('/preview/'))).toEqual([
    expect.stringMatching(/^\/preview\/1\//),
  ]);
  expect(later.at(-1)).toBe('/release.json');
  const small = steps();
  expect([small.first.toSorted(), small.later]).toEqual([[...first, ...later].toSorted(), []]);
});
