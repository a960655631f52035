import type { Archive } from '../../squash/archive.ts';
import { isOverlay } from '../../squash/overlay.ts';
import {
  isWithdrawn,
  judgePick,
  markOf,
  type Judgement,
  type Mark,
} from '../../squash/picks/judge.ts';
import {
  calibration,
  mergedBands,
  rivalsOf,
  tally,
  type Band,
  type Rivals,
  type Tally,
} from '../../squash/picks/tally.ts';
import { derive } from '../../squash/reactive/derive.ts';
import type { Site } from '../site.ts';
import { isFresh } from '../spoilers/index.ts';
import { tournamentIdsOf, yearsOf } from '../tournaments/years.ts';

export type Picker = 'owner' | 'model' | 'seed';

/** How each picker fared on some matches. */
export interface Totals extends Record<Picker, Tally> {
  matches: number;
  backtested: number;
}

interface TournamentTotals extends Totals {
  tournamentId: number;
}

export interface YearTotals extends Totals {
  year: number;
  /** Those with a match to score, oldest first. */
  tournaments: TournamentTotals[];
}

/** Of a tournament, or of a year. */
export interface PickRecord<Each> {
  picks: Each;
  imported: Each;
  played: Each;
  bands: Band[];
  /** The matches that have a pick to answer for. */
  pickedIds: number[];
  lateCount: number;
  withdrawnCount: number;
  /** The scored picks that were taken from the model. */
  takenCount: number;
}

type Scored = Rivals & { owner: Mark | null };

function totalsOf(tournamentId: number, scored: readonly Scored[]): TournamentTotals {
  const tallyOf = (picker: Picker): Tally => tally(scored.map((each) => each[picker]));
  return {
    tournamentId,
    matches: scored.length,
    backtested: scored.filter(({ isBacktest }) => isBacktest).length,
    owner: tallyOf('owner'),
    model: tallyOf('model'),
    seed: tallyOf('seed'),
  };
}

const tournamentRecord = derive((archive: Archive, id: number): PickRecord<TournamentTotals> => {
  const matches = archive.matchesIn(id);
  const judged = matches.map((match) => ({ match, judgement: judgePick(archive, match) }));
  const played = judged.flatMap(({ match, judgement }) => {
    const rivals = rivalsOf(archive, match);
    return rivals
      ? { ...rivals, judgement, owner: judgement && markOf(match, judgement.pick) }
      : [];
  });
  const picksThatAre = (wanted: Judgement['standing']): typeof played =>
    played.filter(
      ({ judgement }) => judgement?.standing === wanted && judgement.verdict !== 'replaced',
    );
  const inTime = picksThatAre('in time');
  // The model's own picks would only pull the two figures together.
  const own = inTime.filter(({ judgement }) => !judgement?.pick.isFromModel);
  return {
    picks: totalsOf(id, own),
    takenCount: inTime.length - own.length,
    imported: totalsOf(id, picksThatAre('imported')),
    played: totalsOf(id, played),
    bands: calibration(played),
    pickedIds: judged.flatMap(({ match, judgement }) => (judgement ? match.id : [])),
    lateCount: judged.filter(({ judgement }) => judgement?.standing === 'late').length,
    withdrawnCount: matches.filter((match) => isWithdrawn(archive, match)).length,
  };
});

export function sumOfTotals(totals: readonly Totals[]): Totals {
  const tallyOf = (picker: Picker): Tally => ({
    right: sumOf(totals, (each) => each[picker].right),
    exact: sumOf(totals, (each) => each[picker].exact),
  });
  return {
    matches: sumOf(totals, ({ matches }) => matches),
    backtested: sumOf(totals, ({ backtested }) => backtested),
    owner: tallyOf('owner'),
    model: tallyOf('model'),
    seed: tallyOf('seed'),
  };
}

const yearRecord = derive((site: Site, year: number): PickRecord<YearTotals> => {
  const { archive } = site;
  // Only a fresh tournament differs this morning, so no other is scored twice.
  const records = tournamentIdsOf(archive, year).map((id) =>
    tournamentRecord(isOverlay(archive) && !isFresh(site, { id }) ? archive.base : archive, id),
  );
  function yearTotals(kind: 'picks' | 'imported' | 'played'): YearTotals {
    const tournaments = records.map((each) => each[kind]).filter(({ matches }) => matches > 0);
    return { year, ...sumOfTotals(tournaments), tournaments };
  }
  return {
    picks: yearTotals('picks'),
    imported: yearTotals('imported'),
    played: yearTotals('played'),
    bands: mergedBands(records.flatMap(({ bands }) => bands)),
    pickedIds: records.flatMap(({ pickedIds }) => pickedIds),
    takenCount: sumOf(records, ({ takenCount }) => takenCount),
    lateCount: sumOf(records, ({ lateCount }) => lateCount),
    withdrawnCount: sumOf(records, ({ withdrawnCount }) => withdrawnCount),
  };
});

/** Oldest first. A result adds up only its own tournament and year again. */
export function yearRecords(site: Site): PickRecord<YearTotals>[] {
  return yearsOf(site.archive).map((year) => yearRecord(site, year));
}

export function sumOf<Item>(items: readonly Item[], count: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + count(item), 0);
}
