import type { Snapshot } from '../../src/api/records/snapshot.ts';
import { Backlog } from '../../src/publish/render/backlog.ts';
import { allPages } from '../../src/views/routes.ts';
import type { Site } from '../../src/views/site.ts';

/** A backlog whose site is live, and whose views have all been read. */
export function liveBacklog(site: Site) {
  const backlog = new Backlog(
    site,
    allPages(site).map(({ file }) => file),
    new Set(),
  );
  while (backlog.readAhead());
  return backlog;
}

/** Advances the site, and gives the files that are then rendered, in order. */
export function renderedAfter(site: Site, changes: Snapshot, backlog = liveBacklog(site)) {
  backlog.advance(changes);
  const files: string[] = [];
  while (!backlog.isEmpty) files.push(...[backlog.take()?.file ?? []].flat());
  return files;
}
