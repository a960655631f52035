import { byRound, compareText, isBefore } from './match.ts';
import type { DrawName, Match, Player, RankingList, Tournament } from './model.ts';
import { inOrderOfPlay } from './time/order-of-play.ts';
import { oncePerMatch } from './remember.ts';

/** The records with the indexes that keep each page's work in step with two careers. */
export interface Archive {
  players: ReadonlyMap<string, Player>;
  /** Oldest first. */
  tournaments: ReadonlyMap<number, Tournament>;
  /** Tournament by tournament, round by round. */
  matches: ReadonlyMap<number, Match>;
  /** Oldest first. */
  rankings: readonly RankingList[];
  matchesIn(tournamentId: number, draw?: DrawName): readonly Match[];
  /** Oldest first. */
  careerOf(playerId: string): readonly Match[];
  /** Shared by archives that differ only in what is written about their matches. */
  resultsKey: object;
}

export interface ArchiveContents {
  players: readonly Player[];
  tournaments: readonly Tournament[];
  matches: readonly Match[];
  rankings?: readonly RankingList[];
}

export function createArchive(contents: ArchiveContents): Archive {
  const tournaments = contents.tournaments.toSorted(
    (a, b) => compareText(a.endDate, b.endDate) || a.id - b.id,
  );
  const byTournament = Map.groupBy(contents.matches, (match) => match.tournamentId);
  const matches = new Map<number, Match>();
  const careers = new Map<string, Match[]>(contents.players.map((player) => [player.id, []]));
  for (const tournament of tournaments) {
    for (const match of byTournament.get(tournament.id)?.sort(byRound) ?? []) {
      matches.set(match.id, match);
      careers.get(match.one.playerId)?.push(match);
      careers.get(match.two.playerId)?.push(match);
    }
  }
  const ordered = new Map<string, Match[]>();
  return {
    players: new Map(contents.players.map((player) => [player.id, player])),
    tournaments: new Map(tournaments.map((tournament) => [tournament.id, tournament])),
    matches,
    rankings: (contents.rankings ?? []).toSorted(
      (a, b) => compareText(a.date, b.date) || compareText(a.draw, b.draw),
    ),
    matchesIn(tournamentId, draw) {
      const all = byTournament.get(tournamentId) ?? [];
      return draw ? all.filter((match) => match.draw === draw) : all;
    },
    careerOf(playerId) {
      const career = ordered.get(playerId) ?? inOrderOfPlay(careers.get(playerId) ?? []);
      if (career.length > 0) ordered.set(playerId, career);
      return career;
    },
    resultsKey: {},
  };
}

const careersBefore = oncePerMatch((archive: Archive, match: Match, playerId) =>
  inOrderOfPlay(archive.careerOf(playerId).filter((earlier) => isBefore(earlier, match))),
);

/** A player's matches before this one, oldest first, in an order that no later match sways. */
export function careerBefore(archive: Archive, playerId: string, match: Match): Match[] {
  return [...careersBefore(archive, match, playerId)];
}

export function playerName(archive: Archive, playerId: string): string {
  return archive.players.get(playerId)?.name ?? playerId;
}

export function tournamentOf(archive: Archive, match: Match): Tournament {
  const tournament = archive.tournaments.get(match.tournamentId);
  if (!tournament) throw new Error(`Match ${match.id} is in no known tournament.`);
  return tournament;
}

/**
 * Does the work once for an archive's results, so that no page repeats it. What it gives outlives
 * edits to picks, write-ups and statements, and must not be used to read them.
 */
export function oncePerResults<Value>(
  work: (archive: Archive) => Value,
): (archive: Archive) => Value {
  const values = new WeakMap<object, Value>();
  return (archive) => {
    if (!values.has(archive.resultsKey)) values.set(archive.resultsKey, work(archive));
    return values.get(archive.resultsKey) as Value;
  };
}
