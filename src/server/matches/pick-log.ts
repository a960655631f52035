import { isDeepStrictEqual } from 'node:util';
import type { MatchRecord, PickLogRecord } from '../../api/records/match.ts';
import {
  isJudgedByPlace,
  pickLogOf,
  publishedPick,
  withResultCleared,
} from '../../api/rules/record-rules.ts';
import { toMatch, toVenue } from '../../api/to-model.ts';
import { countedChange } from '../../squash/picks/judge.ts';
import type { Store } from '../db/store.ts';
import type { MatchFields } from './columns.ts';

const EMPTY: PickLogRecord = { changes: [], frozen_at: null, result_at: null, imported: false };

/** The match's log, noting the pick that counts or once did, so that no edit can hide its going. */
export function logWithCounted(store: Store, match: MatchRecord): PickLogRecord {
  const log = pickLogOf(match);
  if (log.counted !== undefined || !match.result || log.changes.length === 0) return log;
  const counted = countedChange(toMatch(match), toVenue(store.tournaments.get(match.tourn_id)));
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

/** A start that the match is later put back to was no slip, so those that it leaves are noted. */
function withStartLeft(log: PickLogRecord, stored: MatchRecord, next: MatchFields): PickLogRecord {
  const isMoved = stored.date_known !== 'event' && stored.date_time !== next.date_time;
  if (!isMoved || stored.result || log.changes.length === 0) return log;
  return { ...log, earlier_starts: [...new Set(log.earlier_starts).add(stored.date_time)] };
}

/** Adds what a save does to the published pick, the start and the result. */
export function nextPickLog(
  store: Store,
  stored: MatchRecord | undefined,
  next: MatchFields,
  { now, isImport }: { now: string; isImport: boolean },
): PickLogRecord | null {
  const log = stored ? withStartLeft(logWithCounted(store, stored), stored, next) : EMPTY;
  const pick = publishedPick(next);
  const isChanged = !isDeepStrictEqual(pick, log.changes.at(-1)?.pick ?? null);
  const hasPicks = isChanged || log.changes.length > 0;
  const cleared = next.result ? null : (stored?.result ?? null);
  // Most of an archive is results with no pick, whose moment of entry matters to nothing.
  const isEntryNeeded = next.result && (hasPicks || stored?.pick_log);
  const result_at = log.result_at ?? (cleared || isEntryNeeded ? now : null);
  if (!stored?.pick_log && !hasPicks && !result_at) return null;
  const nextLog: PickLogRecord = {
    ...log,
    changes: isChanged
      ? [...log.changes, { at: now, pick, ...(store.recordState.isHeld() && { seen_at: null }) }]
      : log.changes,
    frozen_at: result_at,
    result_at,
    ...(result_at && hasPicks && { by_place: isJudgedByPlace(log, Boolean(stored?.result)) }),
    imported:
      log.imported || (isImport && isChanged && log.changes.length === 0 && next.result !== null),
  };
  if (cleared) return withResultCleared(nextLog, cleared);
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
  const cleared = log.cleared?.map(({ result, ...entry }) => ({
    ...entry,
    ...(result && { result: { ...result, winner: renamed(result.winner) } }),
  }));
  return { ...log, changes, ...(forecasts && { forecasts }), ...(cleared && { cleared }) };
}
