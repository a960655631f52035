import { createArchive, type Archive } from '../squash/archive.ts';
import {
  DRAW_NAMES,
  type Match,
  type MatchReport,
  type Outcome,
  type PickLog,
  type Place,
  type Player,
  type RankingList,
  type Tournament,
  type When,
} from '../squash/model.ts';
import type { Venue } from '../squash/picks/deadline.ts';
import type { Picture } from '../squash/picture.ts';
import { listKey } from '../squash/tour/rankings/index.ts';
import { bareCount, readScore, scoreProblem } from '../squash/rules/score.ts';
import { typeset } from '../squash/text/typeset.ts';
import type { PlaceRecord } from './records/draw.ts';
import type { MatchRecord, ResultRecord } from './records/match.ts';
import type { PlayerRecord } from './records/player.ts';
import type { RankingRecord } from './records/ranking.ts';
import { pictureOf, type Pictured } from './rules/picture-rules.ts';
import {
  dateParts,
  drawOfGender,
  isJudgedByPlace,
  pickLogOf,
  tiersIn,
  zoneOf,
} from './rules/record-rules.ts';
import type { Snapshot, SnapshotMatch } from './records/snapshot.ts';
import type { TournamentRecord } from './records/tournament.ts';

function toBiography(record: PlayerRecord): Player['biography'] {
  const biography = {
    born: record.born ?? null,
    heightCm: record.height_cm ?? null,
    hand: record.hand ?? null,
    style: record.style ?? null,
    wikipediaUrl: record.wikipedia_url ?? null,
  };
  return Object.values(biography).some(Boolean) ? biography : undefined;
}

export function toPicture(record: Pictured): Picture | null {
  const stored = pictureOf(record);
  if (!stored) return null;
  const { picture: hash, caption, credit, focus } = stored;
  return {
    hash,
    caption: typeset(caption),
    credit: credit && {
      author: credit.author,
      licence: credit.licence,
      licenceUrl: credit.licence_url,
      sourceUrl: credit.source_url,
      isOwn: credit.is_own ?? false,
    },
    focus,
  };
}

export function toPlayer(record: PlayerRecord): Player {
  const { id_name, name, gender, country, aliases } = record;
  const earlierTallies = record.earlier_records.map(({ opponent, whole, ...wins }) => ({
    opponentId: opponent,
    ...(whole ?? wins),
  }));
  return {
    id: id_name,
    name,
    draw: drawOfGender(gender),
    country,
    aliases,
    formerIds: record.former_ids,
    picture: toPicture(record),
    biography: toBiography(record),
    earlierTallies,
  };
}

export function toPlace(record: PlaceRecord): Place {
  if (record === null || record === 'bye') return record;
  return { playerId: record.id_name, seed: record.seed ?? null };
}

export function toVenue(record: TournamentRecord | undefined): Venue {
  return { timeZone: record ? zoneOf(record) : null, placeZones: record?.place_zones };
}

export function toTournament(record: TournamentRecord): Tournament {
  const draws: Tournament['draws'] = {};
  for (const draw of DRAW_NAMES) {
    const rules = record.draws[draw];
    if (!rules) continue;
    const groups = rules.groups.map(({ name, players }) => ({ name, playerIds: players }));
    const { format, best_of, places, credit } = rules;
    draws[draw] = {
      format,
      groups,
      bestOf: best_of,
      ...(places && { places: places.map(toPlace) }),
      ...(credit && { credit }),
    };
  }
  return {
    id: record.tourn_id,
    name: record.name,
    city: record.city,
    country: record.country,
    format: record.tFormat,
    startDate: record.start_date,
    endDate: record.end_date,
    ...toVenue(record),
    draws,
    suddenDeath: record.sudden_death,
    picture: toPicture(record),
    sourceUrl: record.source_url,
    watchUrl: record.watch_url,
    ...tiersIn(record),
    prizeMoney: record.prize_money ?? null,
    venue: record.venue ?? null,
    series: record.series ?? null,
    holders: record.holders ?? {},
  };
}

export function toWhen(record: MatchRecord): When {
  const { day, filedDay, time, exactTime } = dateParts(record);
  if (time === null) return { known: day === null ? 'event' : 'day', day: filedDay };
  const seconds = Number(exactTime?.slice(-2));
  return { known: 'time', day: filedDay, time, ...(seconds > 0 && { seconds }) };
}

function toOutcome(result: ResultRecord | null, suddenDeath: boolean): Outcome {
  if (!result) return { status: 'upcoming' };
  const { status, winner: winnerId, score, minutes } = result;
  if (status === 'walkover') return { status, winnerId };
  const games = readScore(score) ?? [];
  const isPossible = scoreProblem(games, { status, suddenDeath }) === null;
  const countOnly = isPossible && bareCount(games, status);
  if (countOnly) return { status, winnerId, score, games: [], countOnly, minutes };
  return { status, winnerId, score, games: isPossible ? games : [], minutes };
}

function toPickLog(record: MatchRecord): PickLog {
  const log = pickLogOf(record);
  const { changes, forecasts, result_at, cleared, earlier_starts, counted, imported } = log;
  return {
    changes: changes.map(({ at, seen_at = at, pick }) => ({
      at: seen_at,
      pick: pick && {
        winnerId: pick.winner,
        loserId: pick.loser,
        games: pick.games,
        ...(pick.from_model && { isFromModel: true }),
      },
    })),
    ...(forecasts && {
      forecasts: forecasts.map(({ at, seen_at = at, winner, loser, chance, scores }) => ({
        at: seen_at,
        winnerId: winner,
        loserId: loser,
        chance,
        scores,
      })),
    }),
    resultAt: result_at,
    ...(cleared && {
      cleared: cleared.map((entry) => ({
        at: entry.at,
        result: entry.result ? { winnerId: entry.result.winner, score: entry.result.score } : null,
        counted: entry.counted ?? null,
      })),
    }),
    ...(earlier_starts?.includes(record.date_time) && { isStartRestored: true }),
    ...(!isJudgedByPlace(log, record.result !== null) && { keepsLastZone: true }),
    counted: counted ?? null,
    isImported: imported,
  };
}

function toReport({
  id,
  result,
  report,
  video_url,
}: MatchRecord): [number, MatchReport | undefined] {
  return [id, result && (report || video_url) ? { text: report, videoUrl: video_url } : undefined];
}

/** `suddenDeath` is the tournament's: it decides whether 11-10 is a game or a slip. */
export function toMatch(record: MatchRecord & Partial<SnapshotMatch>, suddenDeath = false): Match {
  const { pick } = record;
  return {
    id: record.id,
    tournamentId: record.tourn_id,
    draw: record.draw,
    round: record.rndName,
    one: {
      playerId: record.id_name_one,
      seed: record.seed_one,
      rank: record.rank_one,
      country: record.country_one,
    },
    two: {
      playerId: record.id_name_two,
      seed: record.seed_two,
      rank: record.rank_two,
      country: record.country_two,
    },
    when: toWhen(record),
    schedule: record.schedule,
    court: record.court,
    outcome: toOutcome(record.result, suddenDeath),
    ...(record.result_entered_at && { resultEnteredAt: record.result_entered_at }),
    prediction: record.predictionString,
    pick: pick && { winnerId: pick.winner, games: pick.games, madeAt: pick.made_at },
    pickLog: toPickLog(record),
    headline: typeset(record.headline),
    standfirst: typeset(record.standfirst),
    writeUp: record.summary,
    picture: toPicture(record),
    writtenAt: record.written_at,
    statements: (record.statements ?? []).map(({ id, text, subject, evidence }) => ({
      id,
      text: typeset(text),
      subjectId: subject,
      evidence,
    })),
    hiddenFactKeys: record.hidden_facts ?? [],
    sourceUrl: record.source_url,
  };
}

export function toRankingList({ draw, date, entries }: RankingRecord): RankingList {
  return {
    draw,
    date,
    entries: entries.map(({ id_name, rank, points = null }) => ({
      playerId: id_name,
      rank,
      points,
    })),
  };
}

export function toArchive(
  snapshot: Pick<
    Snapshot,
    'players' | 'tournaments' | 'matches' | 'rankings' | 'venue_days' | 'lists_ahead_from'
  >,
): Archive {
  const suddenDeath = new Set(
    snapshot.tournaments.filter((record) => record.sudden_death).map(({ tourn_id }) => tourn_id),
  );
  return createArchive({
    players: snapshot.players.map(toPlayer),
    tournaments: snapshot.tournaments.map(toTournament),
    matches: snapshot.matches.map((record) => toMatch(record, suddenDeath.has(record.tourn_id))),
    reports: snapshot.matches.map(toReport),
    rankings: snapshot.rankings?.map(toRankingList),
    venueDays: snapshot.venue_days,
    ahead: { listsFrom: snapshot.lists_ahead_from },
  });
}

/** The lists that did not change stay the same objects, and so keep their indexes. */
function advanceRankings(
  { rankings: previous }: Archive,
  { rankings = [], removed }: Snapshot,
): RankingList[] {
  const replaced = new Set([...rankings, ...(removed.rankings ?? [])].map(listKey));
  return [
    ...previous.filter((list) => !replaced.has(listKey(list))),
    ...rankings.map(toRankingList),
  ];
}

/** What a whole snapshot no longer has. */
function missingFrom(snapshot: Snapshot, archive: Archive): Snapshot['removed'] {
  function missing<Id>(had: ReadonlyMap<Id, unknown>, ids: Id[]): Id[] {
    const kept = new Set(ids);
    return [...had.keys()].filter((id) => !kept.has(id));
  }
  return {
    players: missing(
      archive.players,
      snapshot.players.map(({ id_name }) => id_name),
    ),
    tournaments: missing(
      archive.tournaments,
      snapshot.tournaments.map(({ tourn_id }) => tourn_id),
    ),
    matches: missing(
      archive.matches,
      snapshot.matches.map(({ id }) => id),
    ),
    rankings: archive.rankings.map(({ draw, date }) => ({ draw, date })),
  };
}

/** Brings an archive up to date, in place, by the reply to `?since=`. */
export function advanceArchive(archive: Archive, changes: Snapshot): void {
  const removed = changes.since === null ? missingFrom(changes, archive) : changes.removed;
  const tournaments = new Map(
    changes.tournaments.map((each) => [each.tourn_id, toTournament(each)]),
  );
  const hasSuddenDeath = (id: number): boolean | undefined =>
    (tournaments.get(id) ?? archive.tournaments.get(id))?.suddenDeath;
  const hasNewRankings = [changes.rankings, removed.rankings].some((lists) => lists?.length);
  archive.update({
    players: changes.players.map(toPlayer),
    tournaments: [...tournaments.values()],
    matches: changes.matches.map((record) => toMatch(record, hasSuddenDeath(record.tourn_id))),
    reports: changes.matches.map(toReport),
    rankings: hasNewRankings ? advanceRankings(archive, { ...changes, removed }) : undefined,
    venueDays: changes.venue_days ?? {},
    ahead: { listsFrom: changes.lists_ahead_from },
    removed,
  });
}
