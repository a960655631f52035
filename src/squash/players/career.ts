import type { Archive } from '../archive.ts';
import { compareText, entrantOf, isBefore, isContested, opponentOf, winnerOf } from '../match.ts';
import type { Game, Match, Player } from '../model.ts';
import { derive } from '../reactive/derive.ts';
import { finalCount, wentToFive } from '../rules/score.ts';
import { earlierTalliesOf } from './head-to-head.ts';

export interface Tally {
  won: number;
  lost: number;
}

const noTally = (): Tally => ({ won: 0, lost: 0 });

function add(tally: Tally, own: number, other: number): void {
  tally.won += own;
  tally.lost += other;
}

/** A retirement counts; a walkover does not. */
export function matchTally(matches: readonly Match[], playerId: string): Tally {
  const counted = matches.filter(isContested);
  const won = counted.filter(({ outcome }) => outcome.winnerId === playerId).length;
  return { won, lost: counted.length - won };
}

export interface PlayTotals {
  games: Tally;
  rallies: Tally;
  fiveGameMatches: Tally;
  tieBreaks: Tally;
  /** Null when no match was timed. */
  averageMinutes: number | null;
}

const TIE_BREAK_FROM = 10;

export const isTieBreak = (game: Game): boolean =>
  Math.min(game[0], game[1]) >= TIE_BREAK_FROM && game[0] !== game[1];

/** From matches that were played out, since a retirement's figures are an injury's. */
export function playTotals(matches: readonly Match[], playerId: string): PlayTotals {
  const totals = {
    games: noTally(),
    rallies: noTally(),
    fiveGameMatches: noTally(),
    tieBreaks: noTally(),
  };
  let [minutes, timed] = [0, 0];
  for (const { outcome } of matches) {
    if (outcome.status !== 'played') continue;
    const isWin = outcome.winnerId === playerId;
    for (const game of outcome.games) {
      const own = game[isWin ? 0 : 1];
      const other = game[isWin ? 1 : 0];
      add(totals.rallies, own, other);
      if (isTieBreak(game)) {
        add(totals.tieBreaks, +(own > other), +(own < other));
      }
    }
    const [won, lost] = finalCount(outcome) ?? [0, 0];
    add(totals.games, isWin ? won : lost, isWin ? lost : won);
    if (wentToFive(outcome)) add(totals.fiveGameMatches, +isWin, +!isWin);
    if (outcome.minutes) [minutes, timed] = [minutes + outcome.minutes, timed + 1];
  }
  return { ...totals, averageMinutes: timed > 0 ? minutes / timed : null };
}

/** The finals won, even by walkover. */
export function titlesOf(matches: readonly Match[], playerId: string): Match[] {
  return matches.filter((match) => match.round === 'Final' && winnerOf(match) === playerId);
}

export interface Rivalry {
  opponentId: string;
  /** Those of the earlier record included. */
  meetings: number;
  /** From before the archive. */
  earlier: Tally;
}

/** Opponents met more than once, most often first: an order that gives no result away. */
export function rivalriesOf(archive: Archive, playerId: string): Rivalry[] {
  const contested = archive.careerOf(playerId).filter(isContested);
  const met = Map.groupBy(contested, (match) => opponentOf(match, playerId).playerId);
  const typed = earlierTalliesOf(archive, playerId);
  return [...new Set([...met.keys(), ...typed.map(({ opponentId }) => opponentId)])]
    .map((opponentId) => {
      const { wins = 0, losses = 0 } = typed.find((each) => each.opponentId === opponentId) ?? {};
      const meetings = (met.get(opponentId)?.length ?? 0) + wins + losses;
      return { opponentId, meetings, earlier: { won: wins, lost: losses } };
    })
    .filter(({ meetings }) => meetings > 1)
    .sort((a, b) => b.meetings - a.meetings || compareText(a.opponentId, b.opponentId));
}

/** Matches without a result, but for those called off or left behind by a later result. */
export function nextMatchesOf(archive: Archive, playerId: string): Match[] {
  const career = archive.careerOf(playerId);
  const last = career.findLast((match) => winnerOf(match) !== null);
  return career.filter(
    (match) =>
      winnerOf(match) === null &&
      match.schedule !== 'cancelled' &&
      !(last && isBefore(match, last)),
  );
}

const lastCountry = derive((archive: Archive, id: string) => {
  const last = archive.careerOf(id).findLast((match) => entrantOf(match, id).country);
  return last ? entrantOf(last, id).country : null;
});

/** The player's own, or else the last that they were entered under. */
export function countryOf(archive: Archive, { id, country }: Player): string | null {
  return country || lastCountry(archive, id);
}
