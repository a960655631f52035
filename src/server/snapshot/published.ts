import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  advanceArchive,
  toArchive,
  toMatch,
  toPlayer,
  toRankingList,
  toTournament,
} from '../../api/to-model.ts';
import { createArchive, type Archive } from '../../squash/archive.ts';
import { forecastOf } from '../../squash/forecast/index.ts';
import type { Match, RankingList } from '../../squash/model.ts';
import type { Store } from '../db/store.ts';
import { log } from '../log.ts';
import { hasManyChanges, publishedMatch, readChanges, readSnapshot } from './snapshot.ts';

const SLICE_MS = 4;

export interface LoadedArchive {
  revision: number;
  archive: Archive;
}

/**
 * Reads the whole archive, letting other calls in every few milliseconds. Records saved meanwhile
 * may be caught half-way, so the changes since `revision` must be applied before it is used.
 */
async function loadInSlices(store: Store): Promise<LoadedArchive> {
  let sliceStart = performance.now();
  async function giveWay(): Promise<void> {
    if (performance.now() - sliceStart < SLICE_MS) return;
    await nextTurn();
    sliceStart = performance.now();
  }

  const revision = store.revision();
  const players = store.players.all().map(toPlayer);
  await giveWay();
  const tournaments = store.tournaments.all().map(toTournament);
  const matches: Match[] = [];
  for (const { id, suddenDeath } of tournaments) {
    await giveWay();
    for (const record of store.matches.ofTournament(id)) {
      const seen = publishedMatch(store, record);
      if (seen) matches.push(toMatch(seen, suddenDeath));
    }
  }
  const rankings: RankingList[] = [];
  for (const address of store.rankings.addresses()) {
    await giveWay();
    const list = store.rankings.get(address);
    if (list) rankings.push(toRankingList(list));
  }
  const venueDays = store.site.venueDays();
  const ahead = { listsFrom: store.site.listsAheadFrom() ?? undefined };
  const archive = createArchive({ players, tournaments, matches, rankings, venueDays, ahead });

  // A draw's first forecast works out all its ratings.
  for (const match of new Map(matches.map((each) => [each.draw, each])).values()) {
    await giveWay();
    forecastOf(archive, match);
  }
  await giveWay();
  return { revision, archive };
}

/** What is published, held in memory. */
export interface Published {
  /** At the saved revision. It blocks for as long as catching up takes. */
  archive(): Archive;
  /** Does any long catching up without blocking, after which `archive` is quick. */
  ready(): Promise<void>;
}

export function createPublished(store: Store, keepWarmUntil?: AbortSignal): Published {
  let loaded: LoadedArchive | undefined;
  let loading: Promise<void> | undefined;

  const isFarBehind = (): boolean =>
    !loaded || (loaded.revision !== store.revision() && hasManyChanges(store, loaded.revision));

  async function load(): Promise<void> {
    do loaded = await loadInSlices(store);
    while (isFarBehind());
  }

  async function ready(): Promise<void> {
    if (loading || isFarBehind()) await (loading ??= load().finally(() => (loading = undefined)));
  }

  function warm(): void {
    if (keepWarmUntil?.aborted) return;
    ready().catch((error) => {
      // A server that is stopping closes the store under it.
      if (!keepWarmUntil?.aborted) log.error('The archive could not be read.', { error });
    });
  }

  if (keepWarmUntil) {
    store.onChange(warm);
    warm();
  }

  return {
    ready,
    archive() {
      if (loaded?.revision !== store.revision()) {
        const records = loaded ? readChanges(store, loaded.revision) : readSnapshot(store);
        if (loaded) advanceArchive(loaded.archive, records);
        loaded = { revision: records.revision, archive: loaded?.archive ?? toArchive(records) };
      }
      return loaded.archive;
    },
  };
}
