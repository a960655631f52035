import { isDeepStrictEqual } from 'node:util';
import type { MatchRecord, PickLogRecord } from '../../api/records/match.ts';
import { pickLogOf, publishedPick } from '../../api/rules/record-rules.ts';
import { toMatch } from '../../api/to-model.ts';
import { countedChange } from '../../squash/picks/judge.ts';
import type { Store } from '../db/store.ts';
import type { MatchFields } from './columns.ts';

const EMPTY: PickLogRecord = { changes: [], frozen_at: null, result_at: null, imported: false };

/** The match's log, noting the pick that counts or once did, so that no edit can hide its going. */
export function logWithCounted(store: Store, match: MatchRecord): PickLogRecord {
  const log = pickLogOf(match);
  if (log.counted !== undefined || !match.result || log.changes.length === 0) return log;
  const zone = store.tournaments.get(match.tourn_id)?.time_zone ?? null;
  const counted = countedChange(toMatch(match), zone);
  return counted === null ? log : { ...log, counted };
}

/** Call it before an edit that moves all of a tournament's starts. */
export function noteCountedPicks(store: Store, tournamentId: number): void {
  for (const match of store.matches.ofTournament(tournamentId)) {
    const log = logWithCounted(store, match);
    if (log.counted !== match.pick_log?.counted) store.recordState.putLog(match.id, log);
  }
}

function seenFrom(log: PickLogRecord, now: string): PickLogRecord {
  const seen = <Change extends { seen_at?: string | null | undefined }>(entry: Change): Change =>
    entry.seen_at === null ? { ...entry, seen_at: now } : entry;
  const forecasts = log.forecasts?.map(seen);
  return { ...log, changes: log.changes.map(seen), ...(forecasts && { forecasts }) };
}

/** Picks saved during a hold wait, and date from its end. Call it inside a transaction. */
export function noteHold(store: Store, isHeld: boolean): void {
  store.recordState.setHeld(isHeld);
  if (isHeld) return;
  for (const { id, log } of store.recordState.waitingLogs()) {
    store.recordState.putLog(id, seenFrom(log, store.now()));
  }
}

/** Adds what a save does to the published pick. The result's first entry is kept for good. */
export function nextPickLog(
  store: Store,
  stored: MatchRecord | undefined,
  next: MatchFields,
  { now, isImport }: { now: string; isImport: boolean },
): PickLogRecord | null {
  const log = stored ? logWithCounted(store, stored) : EMPTY;
  const pick = publishedPick(next);
  // Most of an archive is results with no pick, where the result itself shows that it is too late.
  if (!stored?.pick_log && log.changes.length === 0 && !pick && next.result) return null;

  const isChanged = !isDeepStrictEqual(pick, log.changes.at(-1)?.pick ?? null);
  const result_at = log.result_at ?? ((stored?.result ?? next.result) ? now : null);
  const nextLog: PickLogRecord = {
    ...log,
    changes: isChanged
      ? [...log.changes, { at: now, pick, ...(store.recordState.isHeld() && { seen_at: null }) }]
      : log.changes,
    frozen_at: result_at,
    result_at,
    imported:
      log.imported || (isImport && isChanged && log.changes.length === 0 && next.result !== null),
  };
  return isDeepStrictEqual(nextLog, EMPTY) ? null : nextLog;
}

export function withPlayersRenamed(
  log: PickLogRecord,
  renamed: (idName: string) => string,
): PickLogRecord {
  const moved = <Pair extends { winner: string; loser: string }>(pair: Pair): Pair => ({
    ...pair,
    winner: renamed(pair.winner),
    loser: renamed(pair.loser),
  });
  const changes = log.changes.map(({ pick, ...change }) => ({
    ...change,
    pick: pick && moved(pick),
  }));
  const forecasts = log.forecasts?.map(moved);
  return { ...log, changes, ...(forecasts && { forecasts }) };
}
