import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { Publisher } from '../../src/publish/publisher.ts';
import { releasesIn } from '../support/releases.ts';

/** Real releases, with a renderer that writes one page naming its revision and maker. */
function setUp() {
  const { releases, stage, publish } = releasesIn();
  const world = {
    revision: 1,
    rendererFault: '',
    starts: 0,
    stepsAnswered: 0,
    kill: (): void => {},
    beforeStep: (): unknown => undefined,
    reported: [] as unknown[],
    isMoved: false,
    /** Who the renderer says that it is. */
    maker: 'renderer',
    checkSteps: 1,
    invalidated: [] as string[],
  };
  const pageBy = (maker: string, revision: number) =>
    stage({ '/index.html': `${maker} ${revision}` });
  publish({ '/index.html': 'renderer 1' }, 1);

  const publisher = new Publisher({
    releases,
    savedRevision: () => world.revision,
    startRenderer: async () => {
      const { promise: ended, resolve } = Promise.withResolvers<string>();
      let isDead = false;
      let { revision } = world;
      world.starts++;
      world.kill = () => {
        isDead = true;
        resolve('Killed.');
      };
      return {
        ended,
        async step({ savedRevision, invalidated }) {
          await nextTurn();
          await world.beforeStep();
          if (isDead) throw new Error('Killed.');
          world.invalidated.push(...invalidated);
          if (world.rendererFault) throw new Error(world.rendererFault);
          revision = savedRevision;
          world.stepsAnswered++;
          return { changes: pageBy(world.maker, revision), revision };
        },
        async check() {
          await nextTurn();
          if (isDead) throw new Error('Killed.');
          if (world.rendererFault) throw new Error(world.rendererFault);
          return { files: pageBy(world.maker, revision), isDone: --world.checkSteps <= 0 };
        },
      };
    },
    onPublished: () => {},
    onFailed: () => {},
    onRestart: () => {},
    onChecked: async (differences) => void world.reported.push(differences),
    requireInPlace() {
      if (world.isMoved) throw new Error('Moved.');
    },
    betweenSaves: (work) => work(),
  });
  onTestFinished(() => publisher.stop());

  return {
    world,
    publisher,
    releases,
    save() {
      world.revision++;
      publisher.catchUp();
    },
    reaches: (status: object) =>
      expect.poll(() => publisher.status(), { timeout: 20_000 }).toMatchObject(status),
    shows: (maker: string, revision: number) =>
      expect(Object.fromEntries(releases.files.hashes)).toEqual(pageBy(maker, revision)),
  };
}

test('saves are published, and are not live until they are', async () => {
  const { publisher, save, reaches, shows } = setUp();
  for (let saves = 0; saves < 3; saves++) save();
  expect(publisher.status().state).toBe('building');
  await reaches({ state: 'live', live_revision: 4 });
  shows('renderer', 4);
});

test('a check has a new renderer, lets saves overtake it, and takes none for a difference', async () => {
  const { world, publisher, save, reaches, shows } = setUp();
  await publisher.warmUp();
  world.checkSteps = Infinity;
  publisher.rebuild();
  await expect.poll(() => world.starts).toBe(2);
  save();
  await reaches({ state: 'building', live_revision: 2 });
  world.checkSteps = 3;
  await reaches({ state: 'live' });
  shows('renderer', 2);
  expect(world).toMatchObject({ reported: [undefined], starts: 2 });
});

test('a check asked for during another follows it, once', async () => {
  const { world, publisher, reaches } = setUp();
  world.checkSteps = Infinity;
  publisher.rebuild();
  await expect.poll(() => world.starts).toBe(1);
  for (let asks = 0; asks < 3; asks++) publisher.rebuild();
  world.checkSteps = 1;
  await reaches({ state: 'live' });
  expect(world.reported).toHaveLength(2);
});

test('a check goes on after its renderer is killed', async () => {
  const { world, publisher, reaches } = setUp();
  world.checkSteps = Infinity;
  publisher.rebuild();
  await expect.poll(() => world.starts).toBe(1);
  world.kill();
  world.checkSteps = 3;
  await reaches({ state: 'live' });
  expect(world).toMatchObject({ reported: [undefined], starts: 2 });
});

test('a check that failed is done whole when asked for again', async () => {
  const { world, publisher, reaches, shows } = setUp();
  world.rendererFault = 'The disk is full.';
  publisher.rebuild();
  await reaches({ state: 'failed' });
  world.rendererFault = '';
  publisher.rebuild();
  await reaches({ state: 'live', error: null });
  shows('renderer', 1);
  expect(world.reported).toEqual([undefined]);
});

test('nothing is rendered into a data folder that has been moved', async () => {
  const { world, publisher, reaches } = setUp();
  world.isMoved = true;
  publisher.rebuild();
  await reaches({ state: 'failed', error: 'Moved.' });
  expect(world).toMatchObject({ starts: 0 });
});

test('a renderer that dies idle is replaced before the next save, but not without end', async () => {
  const { world, publisher, save, reaches } = setUp();
  await publisher.warmUp();
  for (let kills = 0; kills < 10; kills++) {
    world.kill();
    await nextTurn();
  }
  expect(world.starts).toBe(6);
  save();
  await reaches({ state: 'live', live_revision: 2 });
});

test('a renderer that dies at work is restarted', async () => {
  const { world, publisher, save, reaches, shows } = setUp();
  await publisher.warmUp();
  save();
  world.kill();
  await reaches({ state: 'live', live_revision: 2 });
  shows('renderer', 2);
  expect(world).toMatchObject({ starts: 2 });
});

test('a lost page is rendered once, however many ask for it', async () => {
  const { world, publisher, reaches } = setUp();
  for (let visits = 0; visits < 5; visits++) publisher.remake('/index.html');
  await reaches({ state: 'live' });
  expect(world).toMatchObject({ invalidated: ['/index.html'] });
});

test('the check names the pages that differed, until one finds none', async () => {
  const { world, publisher, releases, reaches } = setUp();
  const differed = { count: 1, pages: ['/'] };
  world.maker = 'new renderer';
  publisher.rebuild();
  await reaches({ state: 'live', differed });
  expect(releases.list()[0]?.changes).toEqual(['The check corrected one page: /']);

  publisher.rebuild();
  await reaches({ state: 'live' });
  expect(publisher.status().differed).toBeUndefined();
  expect(world.reported).toEqual([differed, undefined]);
});

test('when a second renderer fails too the site stays, the reason is told, and a retry mends it', async () => {
  const { world, publisher, save, reaches, shows } = setUp();
  world.rendererFault = 'The disk is full.';
  save();
  await reaches({ state: 'failed', error: 'The disk is full.', live_revision: 1 });
  shows('renderer', 1);
  expect(world.starts).toBe(2);

  world.rendererFault = '';
  publisher.rebuild();
  await reaches({ state: 'live', error: null, live_revision: 2 });
});

test('nothing under way replaces a held release, and resuming publishes', async () => {
  const { world, publisher, save, reaches, shows } = setUp();
  const step = Promise.withResolvers<void>();
  await new Promise<void>((hasBegun) => {
    world.beforeStep = () => (hasBegun(), step.promise);
    publisher.rebuild();
    save();
  });
  publisher.rollBack(1);
  save();
  step.resolve();
  // What is left of the step, and of the publish that it belongs to, waits for no timer or file.
  await nextTurn();
  expect(world.stepsAnswered).toBe(1);
  expect(publisher.status()).toMatchObject({ state: 'held', live_revision: 1 });
  shows('renderer', 1);

  publisher.resume();
  await reaches({ state: 'live', live_revision: 3 });
});
