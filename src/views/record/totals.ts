import { eachTournament, type Archive } from '../../squash/archive.ts';
import type { Match } from '../../squash/model.ts';
import {
  isWithdrawn,
  judgePick,
  markOf,
  type Judgement,
  type Mark,
} from '../../squash/picks/judge.ts';
import {
  calibration,
  rivalsOf,
  tally,
  type Band,
  type Rivals,
  type Tally,
} from '../../squash/picks/tally.ts';

export type Picker = 'owner' | 'model' | 'seed';

/** How each picker fared on some of one tournament's matches. */
export interface Totals extends Record<Picker, Tally> {
  tournamentId: number;
  matches: number;
  backtested: number;
}

export interface TournamentRecord {
  tournamentId: number;
  picks: Totals;
  imported: Totals;
  played: Totals;
  bands: Band[];
  /** The matches that have a pick to answer for. */
  pickedIds: number[];
  lateCount: number;
  withdrawnCount: number;
}

type Scored = Rivals & { owner: Mark | null };

function totalsOf(tournamentId: number, scored: readonly Scored[]): Totals {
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

function recordOf(matches: readonly Match[], archive: Archive, id: number): TournamentRecord {
  const judged = matches.map((match) => ({ match, judgement: judgePick(archive, match) }));
  const played = judged.flatMap(({ match, judgement }) => {
    const rivals = rivalsOf(archive, match);
    return rivals
      ? { ...rivals, judgement, owner: judgement && markOf(match, judgement.pick) }
      : [];
  });
  const picksThatAre = (wanted: Judgement['standing']): Scored[] =>
    played.filter(
      ({ judgement }) => judgement?.standing === wanted && judgement.verdict !== 'replaced',
    );
  return {
    tournamentId: id,
    picks: totalsOf(id, picksThatAre('in time')),
    imported: totalsOf(id, picksThatAre('imported')),
    played: totalsOf(id, played),
    bands: calibration(played),
    pickedIds: judged.flatMap(({ match, judgement }) => (judgement ? match.id : [])),
    lateCount: judged.filter(({ judgement }) => judgement?.standing === 'late').length,
    withdrawnCount: matches.filter((match) => isWithdrawn(archive, match)).length,
  };
}

/** Oldest first. */
export const tournamentRecords = eachTournament(recordOf);

export function sumOf<Item>(items: readonly Item[], count: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + count(item), 0);
}
