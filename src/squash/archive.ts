import { byRound, compareText, isBefore } from './match.ts';
import type { DrawName, Match, MatchReport, Player, RankingList, Tournament } from './model.ts';
import { derive } from './reactive/derive.ts';
import { dictionary, replaceIn } from './reactive/dictionary.ts';
import { beginChange, Source } from './reactive/graph.ts';
import { isSame } from './reactive/same.ts';
import { TrackedMap } from './reactive/tracked-map.ts';
import { withDetails } from './reactive/tracked-record.ts';
import { inOrderOfPlay } from './time/order-of-play.ts';

export interface ArchiveChanges {
  players: readonly Player[];
  tournaments: readonly Tournament[];
  matches: readonly Match[];
  /** By the match's id. Undefined takes a report away. */
  reports?: readonly [number, MatchReport | undefined][];
  /** Every list, if any has changed. */
  rankings?: readonly RankingList[] | undefined;
  /** Left out, they stay as they are: at first, with everything in the past. */
  venueDays?: Archive['venueDays'] | undefined;
  ahead?: Archive['ahead'];
  removed?: { players: string[]; tournaments: number[]; matches: number[] };
}

/** The records. It changes in place, and every read of it is recorded (see `reactive/`). */
export interface Archive {
  players: ReadonlyMap<string, Player>;
  /** Oldest first. */
  tournaments: ReadonlyMap<number, Tournament>;
  /** Tournament by tournament, round by round. A view goes through them with `eachTournament`. */
  matches: ReadonlyMap<number, Match>;
  /** Oldest first. */
  readonly rankings: readonly RankingList[];
  /** Today's date at each tournament that is to come, in play or just over, by its id. */
  venueDays: Readonly<Record<string, string>>;
  /** No page knows of the ranking lists from this date on, whose day has not come. */
  ahead: { readonly listsFrom?: string | undefined };
  matchesIn(tournamentId: number, draw?: DrawName): readonly Match[];
  /** Oldest first. */
  careerOf(playerId: string): readonly Match[];
  /** It is no part of the match, so that an overlay can withhold it from one that it leaves alone. */
  reportOf(match: Match): MatchReport | undefined;
  update(changes: ArchiveChanges): void;
}

/* The fields that few pages read. Leaving one out costs only time. */
const nextPlayer = withDetails<Player>([
  ...(['aliases', 'formerIds', 'picture', 'biography', 'earlierTallies'] as const),
]);
const nextTournament = withDetails<Tournament>([
  ...(['city', 'country', 'timeZone', 'picture', 'sourceUrl', 'watchUrl'] as const),
  ...([
    'tier',
    'level',
    'drawTiers',
    'prizeMoney',
    'venue',
    'series',
    'holders',
    'placeZones',
  ] as const),
]);
const nextMatch = withDetails<Match>([
  ...(['court', 'prediction', 'pick', 'pickLog', 'headline', 'writeUp', 'writtenAt'] as const),
  ...(['standfirst', 'statements', 'hiddenFactKeys', 'picture', 'sourceUrl'] as const),
]);

const byEnd = (a: Tournament, b: Tournament): number =>
  compareText(a.endDate, b.endDate) || a.id - b.id;

type Index<Key> = TrackedMap<Key, readonly Match[]>;

function reindex<Key>(
  index: Index<Key>,
  keysOf: (match: Match) => Key[],
  gone: Set<Match>,
  come: Match[],
): void {
  const lists = new Map<Key, Match[]>();
  for (const match of [...gone, ...come]) {
    for (const key of keysOf(match)) {
      const list = lists.get(key) ?? index.peek(key)?.filter((each) => !gone.has(each)) ?? [];
      if (!gone.has(match)) list.push(match);
      lists.set(key, list);
    }
  }
  for (const [key, list] of lists) index.put(key, list);
}

export function createArchive(contents: ArchiveChanges): Archive {
  const players = new TrackedMap<string, Player>((a, b) => compareText(a.id, b.id));
  const tournaments = new TrackedMap<number, Tournament>(byEnd);
  const matches = new TrackedMap<number, Match>((a, b) => {
    const [one, other] = [tournaments.peek(a.tournamentId), tournaments.peek(b.tournamentId)];
    return (one && other && byEnd(one, other)) || byRound(a, b);
  });
  const reports = new TrackedMap<number, MatchReport>();
  const byTournament: Index<number> = new TrackedMap();
  const byPlayer: Index<string> = new TrackedMap();
  const venueDays = dictionary<Record<string, string>>({});
  const ahead = dictionary<Archive['ahead']>({});
  const rankingsSource = new Source();
  let rankings: readonly RankingList[] = [];

  const matchesIn = derive((index: Index<number>, id: number, draw: DrawName | undefined) =>
    (index.get(id) ?? []).filter((match) => !draw || match.draw === draw).sort(byRound),
  );
  const careerOf = derive((index: Index<string>, id: string) => inOrderOfPlay(index.get(id) ?? []));

  function updateMatches({ matches: changed, removed }: ArchiveChanges): void {
    const [gone, come] = [new Set<Match>(), [] as Match[]];
    function put(id: number, match: Match | undefined): void {
      const present = matches.peek(id);
      const next = match && nextMatch(match, present);
      if (next === present) return;
      if (present) gone.add(present);
      if (next) come.push(next);
      matches.put(id, next);
    }
    for (const id of removed?.matches ?? []) put(id, undefined);
    for (const match of changed) put(match.id, match);
    reindex(byTournament, ({ tournamentId }) => [tournamentId], gone, come);
    reindex(byPlayer, ({ one, two }) => [one.playerId, two.playerId], gone, come);
  }

  function update(changes: ArchiveChanges): void {
    beginChange();
    for (const id of changes.removed?.players ?? []) players.put(id, undefined);
    for (const each of changes.players)
      players.put(each.id, nextPlayer(each, players.peek(each.id)));
    for (const id of changes.removed?.tournaments ?? []) tournaments.put(id, undefined);
    for (const each of changes.tournaments) {
      const present = tournaments.peek(each.id);
      tournaments.put(each.id, nextTournament(each, present));
      if (present?.endDate !== each.endDate) matches.reorder();
    }
    updateMatches(changes);
    for (const id of changes.removed?.matches ?? []) reports.put(id, undefined);
    for (const [id, report] of changes.reports ?? [])
      if (!isSame(report, reports.peek(id))) reports.put(id, report);
    if (changes.venueDays) replaceIn(venueDays, changes.venueDays);
    if (changes.ahead) replaceIn(ahead, changes.ahead);
    if (!changes.rankings) return;
    rankings = changes.rankings.toSorted(
      (a, b) => compareText(a.date, b.date) || compareText(a.draw, b.draw),
    );
    rankingsSource.changed();
  }

  update(contents);
  return {
    players,
    tournaments,
    matches,
    venueDays,
    ahead,
    get rankings() {
      rankingsSource.read();
      return rankings;
    },
    matchesIn: (id, draw) => matchesIn(byTournament, id, draw),
    careerOf: (id) => careerOf(byPlayer, id),
    reportOf: ({ id }) => reports.get(id),
    update,
  };
}

/** Oldest first. */
export const tournamentIds = derive((archive: Archive) => [...archive.tournaments.keys()]);

/** Derives a value for each tournament, oldest first, so that a change redoes only its own. */
export function eachTournament<Value>(
  work: (matches: readonly Match[], archive: Archive, tournamentId: number) => Value,
): (archive: Archive) => Value[] {
  const ofOne = derive((archive: Archive, id: number) => work(archive.matchesIn(id), archive, id));
  return derive((archive: Archive) => tournamentIds(archive).map((id) => ofOne(archive, id)));
}

const matchesBefore = (career: readonly Match[], match: Match): Match[] =>
  inOrderOfPlay(career.filter((earlier) => isBefore(earlier, match)));

const yearOfPlay = ({ when }: Match): number => parseInt(when.day);

/** An earlier round may bear a later date. */
const lastYearIn = derive((archive: Archive, tournamentId: number) =>
  Math.max(...new Set(archive.matchesIn(tournamentId).map(yearOfPlay))),
);

/** Her matches before her latest year. A new result leaves them, and so spares their readers. */
const earlierYears = derive((archive: Archive, playerId: string) => {
  const career = archive.careerOf(playerId);
  const until = Math.max(...new Set(career.map(yearOfPlay)));
  return { until, matches: career.filter((match) => yearOfPlay(match) < until) };
});

const matchesBeforeId = derive((archive: Archive, playerId: string, id: number) => {
  const match = archive.matches.get(id) as Match;
  const { until, matches } = earlierYears(archive, playerId);
  const isEarlier = lastYearIn(archive, match.tournamentId) < until;
  return matchesBefore(isEarlier ? matches : archive.careerOf(playerId), match);
});

/** A player's matches before this one, oldest first. Its reader is spared by later results. */
export function careerBefore(archive: Archive, playerId: string, match: Match): Match[] {
  return archive.matches.get(match.id) === match
    ? [...matchesBeforeId(archive, playerId, match.id)]
    : matchesBefore(archive.careerOf(playerId), match);
}

export function playerName(archive: Archive, playerId: string): string {
  return archive.players.get(playerId)?.name ?? playerId;
}

export function tournamentOf(archive: Archive, match: Match): Tournament {
  const tournament = archive.tournaments.get(match.tournamentId);
  if (!tournament) throw new Error(`Match ${match.id} is in no known tournament.`);
  return tournament;
}
