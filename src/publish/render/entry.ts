// The entry of the server bundle: the site's own pages, kept warm in the renderer's process.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { createApp } from 'astro/app/entrypoint';
import type { Draft } from '../../api/records/draft.ts';
import { siteOrigin } from '../../site/origins.ts';
import { href } from '../../site/paths.ts';
import { beforeChanges } from '../../views/before-changes.ts';
import { fetchSnapshot } from '../../views/fetch-snapshot.ts';
import { PREVIEW } from '../../views/preview/preview.ts';
import { addressOfFile } from '../../views/route.ts';
import { ROUTES } from '../../views/routes.ts';
import { advanceSite, toSite } from '../../views/site.ts';
import { draftPage } from '../../views/with-draft.ts';
import type { FileChanges } from '../store/ledger.ts';
import { storeObject, type FileHashes } from '../store/objects.ts';
import { Backlog, type RenderJob } from './backlog.ts';
import { changeNotes, shortened } from './change-notes.ts';
import type { Snapshots } from './kept-snapshot.ts';
import type { CheckStep, RendererStart, Step, StepOrder } from './protocol.ts';
import type { SecondThread } from './second-thread.ts';

/** A new save waits at most about this long behind pages that an earlier one knocked on. */
const SLICE_MS = 150;
const READING_SLICE_MS = 20;

/** One is rendered while the others are drawn or compressed on other threads. */
const FILES_AT_ONCE = 4;

const app = createApp({ streaming: false });

/** A page names its route, as an old address such as `/rankings/may` may also fit another. */
const routeData = new Map(
  app.manifest.routes.map((each) => [each.routeData.route, each.routeData]),
);

async function render({ file, pattern, view }: RenderJob, isDraft = false): Promise<Uint8Array> {
  const path = addressOfFile(file).split('/').map(encodeURIComponent).join('/');
  const request = new Request(new URL(href(path), siteOrigin()));
  const response = await app.render(request, {
    routeData: routeData.get(pattern),
    locals: { view, ...(isDraft && { isDraft }) },
  });
  if (response.status !== (file === '/404.html' ? 404 : 200)) {
    throw new Error(`${file} answered ${response.status}.`);
  }
  return response.bytes();
}

export async function renderDraft(draft: Draft): Promise<string> {
  return new TextDecoder().decode(await render(draftPage(await fetchSnapshot(), draft), true));
}

/** Gives the file's hash. */
export async function renderAndStore(objects: string, job: RenderJob): Promise<string> {
  return storeObject(objects, job.file, await render(job));
}

async function renderAll(
  objects: string,
  thread: SecondThread,
  jobs: Generator<RenderJob | null>,
): Promise<FileHashes> {
  const hashes: FileHashes = {};
  const handedOver: Promise<unknown>[] = [];
  // Not `p-limit`, which would take all the jobs at once: each is chosen only when there is room.
  async function renderSome(): Promise<void> {
    for (const job of jobs) {
      const offered = job && thread.offer(job);
      if (offered) {
        handedOver.push(offered.then((hash) => (hashes[job.file] = hash)));
        // It is awaited below, and until then must not count as unhandled.
        handedOver.at(-1)?.catch(() => undefined);
      } else if (job) hashes[job.file] = await renderAndStore(objects, job);
      // Node frees a page's buffers, and notices that the server has gone, only between turns.
      await nextTurn();
    }
  }
  await Promise.all(Array.from({ length: FILES_AT_ONCE }, renderSome));
  await Promise.all(handedOver);
  return hashes;
}

/** One call may be under way at a time. */
export interface WarmPages {
  step(order: StepOrder): Promise<Step>;
  check(): Promise<CheckStep>;
  /** Loads one more kind of page's code, or learns what a few more views read. False when done. */
  warmUp(): Promise<boolean>;
}

export async function openPages(
  start: RendererStart,
  [whole, since]: Snapshots,
  assets: FileHashes,
  thread: SecondThread,
): Promise<WarmPages> {
  const { objects, liveFiles, liveRevision, lastWholeRevision } = start;
  const first = since ? advanceSite(toSite(whole), since) : toSite(whole);
  const backlog = new Backlog(first, liveFiles, new Set(Object.keys(assets)));
  let unchecked: Iterator<string, undefined> | undefined;
  const cold = backlog.site.revision === liveRevision ? [...new Set([PREVIEW, ...ROUTES])] : [];
  let unsent: FileChanges = assets;
  const notes = new Set<string>();

  if (backlog.site.revision !== liveRevision) {
    backlog.invalidate();
    if (lastWholeRevision === null) backlog.openEarly();
    else {
      const edits = await fetchSnapshot(lastWholeRevision);
      backlog.hurry(edits.matches.map(({ id }) => id));
      for (const note of changeNotes(null, backlog.site, edits)) notes.add(note);
    }
  }

  function* mostPressing(): Generator<RenderJob | null> {
    const sliceEnd = backlog.hasUrgent ? 0 : performance.now() + SLICE_MS;
    while (backlog.hasUrgent || (!backlog.isEmpty && performance.now() < sliceEnd))
      yield backlog.take();
  }

  return {
    async step({ savedRevision, invalidated }) {
      if (savedRevision > backlog.site.revision) {
        const edits = await fetchSnapshot(backlog.site.revision);
        const before = beforeChanges(backlog.site, edits);
        backlog.advance(edits);
        for (const note of changeNotes(before, backlog.site, edits)) notes.add(note);
      }
      if (invalidated.length > 0) backlog.invalidate(invalidated);

      const changes = { ...unsent, ...(await renderAll(objects, thread, mostPressing())) };
      unsent = {};
      if (!backlog.isEmpty) return { changes, revision: null };
      thread.rest();
      for (const file of backlog.takeGone()) changes[file] = null;
      const step = { changes, revision: backlog.site.revision, notes: shortened([...notes]) };
      notes.clear();
      return step;
    },

    async check() {
      let isDone = false;
      function* slice(): Generator<RenderJob | null> {
        const sliceEnd = performance.now() + SLICE_MS;
        while (!isDone && performance.now() < sliceEnd) {
          const { value: file } = (unchecked ??= backlog.files()).next();
          if (file) yield backlog.jobOf(file);
          else isDone = true;
        }
      }
      const files: FileChanges = await renderAll(objects, thread, slice());
      if (!isDone) return { files, isDone };
      thread.rest();
      for (const file of backlog.strays()) files[file] = null;
      return { files: { ...assets, ...files }, isDone };
    },

    async warmUp() {
      if (cold.length === 0) {
        const sliceEnd = performance.now() + READING_SLICE_MS;
        // Anything else that is under way reads the views as it goes.
        while (!unchecked && backlog.isEmpty && backlog.readAhead())
          if (performance.now() > sliceEnd) return true;
        return false;
      }
      const [page] = cold.shift()?.pages(backlog.site) ?? [];
      const view = page?.view(backlog.site);
      if (page && view) await render({ ...page, view });
      return true;
    },
  };
}
