import type { LoggedForecastRecord, MatchRecord, PickLogRecord } from '../../api/records/match.ts';
import { pickLogOf } from '../../api/rules/record-rules.ts';
import type { Archive } from '../../squash/archive.ts';
import { forecastOf } from '../../squash/forecast/index.ts';
import type { Match } from '../../squash/model.ts';
import { wholePercent } from '../../squash/text/wording.ts';
import type { Store } from '../db/store.ts';
import { log } from '../log.ts';
import type { Published } from '../snapshot/published.ts';
import { roundedChance } from './read.ts';

type Reading = Omit<LoggedForecastRecord, 'at' | 'seen_at'>;

function readingOf(archive: Archive, match: Match): Reading {
  const { chanceOne, scores } = forecastOf(archive, match);
  const favoursOne = chanceOne >= 0.5;
  const [winner, loser] = favoursOne ? [match.one, match.two] : [match.two, match.one];
  return {
    winner: winner.playerId,
    loser: loser.playerId,
    chance: roundedChance(favoursOne ? chanceOne : 1 - chanceOne),
    scores: Object.fromEntries(
      (favoursOne ? scores : scores.toReversed()).map(({ games, chance }) => [
        (favoursOne ? games : games.toReversed()).join('-'),
        roundedChance(chance),
      ]),
    ),
  };
}

/** All that a reader would notice. Most results move a forecast by less, and add no entry. */
function gistOf({ winner, loser, chance, scores }: Reading): string {
  const wins = Object.entries(scores).slice(0, Object.keys(scores).length / 2);
  const [likeliest] = wins.toSorted(([, a], [, b]) => b - a)[0] ?? [];
  const pair = chance === 0.5 ? ['level', ...[winner, loser].sort()] : [winner, loser];
  return [...pair, wholePercent(chance), likeliest].join();
}

/** A start that has passed may prove mistyped, so only a result ends the logging. */
function isOpen(match: MatchRecord): boolean {
  const { changes, result_at } = pickLogOf(match);
  return !result_at && Boolean(changes.at(-1)?.pick);
}

function nextLog(store: Store, archive: Archive, record: MatchRecord): PickLogRecord | null {
  const match = archive.matches.get(record.id);
  if (!match || !record.pick_log) return null;
  const { forecasts = [] } = record.pick_log;
  const [last, reading] = [forecasts.at(-1), readingOf(archive, match)];
  if (last && gistOf(last) === gistOf(reading)) return null;
  const entry = { at: store.now(), ...(store.recordState.isHeld() && { seen_at: null }) };
  return { ...record.pick_log, forecasts: [...forecasts, { ...entry, ...reading }] };
}

async function logForecasts(store: Store, published: Published): Promise<void> {
  const open = store.matches.unplayedWithPicks().filter(isOpen);
  if (open.length === 0) return;
  await published.ready();
  const archive = published.archive();
  const moved = open.flatMap((record) => {
    const next = nextLog(store, archive, record);
    return next ? [{ id: record.id, next }] : [];
  });
  if (moved.length === 0) return;
  store.transaction(() => moved.forEach(({ id, next }) => store.recordState.putLog(id, next)));
}

/**
 * Logs the forecast beside each open pick after any write that moves it. Nothing need happen at the
 * start itself, when the server may be down: pages take the last entry before it.
 */
export function keepForecastsLogged(store: Store, published: Published): void {
  let loggedAt: number | undefined;
  store.afterEachTurn(async () => {
    try {
      if (loggedAt !== store.revision()) await logForecasts(store, published);
      loggedAt = store.revision();
    } catch (error) {
      // The write itself is safe, and the next one tries again.
      log.error('The forecasts beside the picks could not be logged.', { error });
    }
  });
}
