import { isDeepStrictEqual } from 'node:util';
import { ApiError, badField, noLongerThere } from '../../api/errors.ts';
import type {
  RankingAddress,
  RankedPlayer,
  RankingInput,
  StoredRanking,
} from '../../api/records/ranking.ts';
import { drawOfGender } from '../../api/rules/record-rules.ts';
import { listKey, listTitle } from '../../squash/tour/rankings/index.ts';
import { addDays } from '../../squash/time/venue-day.ts';
import { checkYear } from '../db/check-year.ts';
import { knownPlayer, type Saved } from '../db/saved.ts';
import type { Store } from '../db/store.ts';
import { rankingsToday } from './table.ts';

export function rankingAt(store: Store, address: RankingAddress): StoredRanking {
  const list = store.rankings.get(address);
  if (list) return list;
  const forPrograms = `There is no ${address.draw} ranking list dated ${address.date}.`;
  throw new ApiError('not_found', noLongerThere('ranking list'), { forPrograms });
}

function checkedRanks(store: Store, { draw, entries }: RankingInput): RankedPlayer[] {
  const ranks = new Map<string, number>();
  const checked = entries.map(({ id_name, rank, points }, index) => {
    const field = `entries.${index}.id_name`;
    const { name, gender } = knownPlayer(store, field, id_name);
    if (drawOfGender(gender) !== draw) {
      throw badField(
        field,
        `${name} plays in the ${drawOfGender(gender)}’s draw, and this is a ${draw}’s list.`,
      );
    }
    if (ranks.has(id_name)) {
      throw badField(
        field,
        `${name} is listed twice, at ${ranks.get(id_name)} and ${rank}. Take one out.`,
      );
    }
    ranks.set(id_name, rank);
    return typeof points === 'number' ? { id_name, rank, points } : { id_name, rank };
  });
  return checked.sort((a, b) => a.rank - b.rank);
}

function alreadyThere(address: RankingAddress): ApiError {
  const message = `The site already has the ${listTitle(address)}. Correct that list, or choose another day.`;
  return new ApiError('clash', message, { field: 'date' });
}

function checkVersion(
  address: RankingAddress,
  stored: StoredRanking | undefined,
  version: number | undefined,
): void {
  if (version === undefined || version === (stored?.version ?? 0)) return;
  if (version === 0) throw alreadyThere(address);
  throw new ApiError(
    'clash',
    `The ${listTitle(address)} was ${stored ? 'changed' : 'deleted'} elsewhere after you opened it, so nothing was done. Reload the page to see what is there now.`,
    { field: 'version' },
  );
}

/** A list may be added a little early, and then waits for its day. */
const MOST_DAYS_AHEAD = 31;

function checkNotFarAhead(store: Store, address: RankingAddress): void {
  if (address.date <= addDays(rankingsToday(store.clock()), MOST_DAYS_AHEAD)) return;
  throw badField(
    'date',
    `The ${listTitle(address)} is dated more than a month from today. Check the year and the month.`,
  );
}

/** An export brings back what was stored, whatever its year. */
export function saveRanking(
  store: Store,
  input: RankingInput,
  { isExported = false } = {},
): Saved<StoredRanking> {
  const { draw, date, replaces = input } = input;
  const entries = checkedRanks(store, input);
  const stored = store.rankings.get(input);
  const isMoved = listKey(replaces) !== listKey(input);
  const corrected = isMoved ? store.rankings.get(replaces) : stored;

  if (!isExported) checkYear('date', date, (stored ?? corrected)?.date);
  if (!isExported && !stored) checkNotFarAhead(store, input);

  // A save that is sent again, after a lost reply, is no clash.
  if (stored && isDeepStrictEqual(stored.entries, entries) && !(isMoved && corrected)) {
    return { record: stored, change: 'unchanged' };
  }
  checkVersion(replaces, corrected, input.version);
  if (isMoved && stored) throw alreadyThere(input);
  if (isMoved && corrected) store.rankings.remove(replaces);
  store.rankings.put({ draw, date, entries });
  return { record: rankingAt(store, input), change: corrected ? 'updated' : 'added' };
}

export function deleteRanking(store: Store, address: RankingAddress, version?: number): void {
  checkVersion(address, rankingAt(store, address), version);
  store.rankings.remove(address);
}
