import { badField } from '../../api/errors.ts';
import type { EarlierRecordInput, PlayerRecord } from '../../api/records/player.ts';
import { tournamentOf, type Archive } from '../../squash/archive.ts';
import { dayAfter } from '../../squash/forecast/rating.ts';
import { involves } from '../../squash/match.ts';
import { matchTally } from '../../squash/players/career.ts';
import { headToHead } from '../../squash/players/head-to-head.ts';
import { knownPlayer } from '../db/saved.ts';
import type { Store } from '../db/store.ts';
import type { PairRecord } from './save.ts';

/** For so long, an event's results may be still to enter, or hidden from readers. */
const UNSETTLED_DAYS = 7;

/** Today, or the start of an unsettled event at which they meet, whose matches count for themselves. */
function dayOfRecord(archive: Archive, oneId: string, twoId: string, today: string): string {
  return archive
    .careerOf(oneId)
    .filter((match) => involves(match, twoId))
    .flatMap((match) => {
      const { startDate, endDate } = tournamentOf(archive, match);
      return endDate < dayAfter(today, -UNSETTLED_DAYS) ? [] : [startDate ?? today, match.when.day];
    })
    .reduce((first, day) => (day < first ? day : first), today);
}

/** A pair's whole record with its day, and what the archive now lacks of it. */
export function trueRecord(store: Store, archive: Archive, typed: EarlierRecordInput): PairRecord {
  const { id_name_one, id_name_two } = typed;
  const { winsOne, winsTwo, meetings } = headToHead(archive, id_name_one, id_name_two);

  function left(side: 'one' | 'two', archived: number): number {
    const wins = typed[`wins_${side}`];
    if (wins >= archived) return wins - archived;
    const { name } = knownPlayer(store, `id_name_${side}`, typed[`id_name_${side}`]);
    throw badField(
      `wins_${side}`,
      `${name} has won ${archived} of their meetings in this archive alone, so the true number cannot be ${wins}.`,
    );
  }
  const before = dayOfRecord(archive, id_name_one, id_name_two, store.now().slice(0, 10));
  const since = matchTally(
    meetings.filter(({ when }) => when.day >= before),
    id_name_one,
  );
  return {
    ...typed,
    wins_one: left('one', winsOne),
    wins_two: left('two', winsTwo),
    whole: { wins: typed.wins_one - since.won, losses: typed.wins_two - since.lost, before },
  };
}

/** The player, with the part of each whole record that the archive lacks now. */
export function withPresentRecords(player: PlayerRecord, archive: () => Archive): PlayerRecord {
  const earlier_records = player.earlier_records.map((record) => {
    const earlier = record.whole && headToHead(archive(), player.id_name, record.opponent).earlier;
    return earlier ? { ...record, wins: earlier.winsOne, losses: earlier.winsTwo } : record;
  });
  return { ...player, earlier_records };
}
