import { isDeepStrictEqual } from 'node:util';
import { textsAfterSave } from '../../api/fields/field.ts';
import { MATCH_FIELDS, MATCH_TEXTS } from '../../api/fields/match.ts';
import { ApiError } from '../../api/errors.ts';
import type { MatchInput, MatchRecord } from '../../api/records/match.ts';
import { formatOfDraw } from '../../api/rules/record-rules.ts';
import { checkYear } from '../db/check-year.ts';
import { checkPlaysIn, knownTournament, required, roundIn, type Saved } from '../db/saved.ts';
import type { Store } from '../db/store.ts';
import { findMeeting, swapGroupRounds } from '../draws/group-rounds.ts';
import { settleNote, tappedPick } from '../notes/save.ts';
import { followMatchDays } from '../tournaments/inferred-dates.ts';
import type { MatchFields } from './columns.ts';
import { fillingOf } from './fill-fixture.ts';
import {
  nextDraw,
  nextEntrant,
  nextPair,
  nextPick,
  nextPrediction,
  seedElsewhere,
} from './next-players.ts';
import { nextResult } from './next-result.ts';
import { nextDate, nextPublication, nextSchedule } from './next-times.ts';
import { nextPickLog } from './pick-log.ts';
import type { Joined, MatchKey } from './table.ts';

/** What a match had in the archive that it was exported from. */
export interface MatchPast {
  id: number;
  history?: Pick<MatchFields, 'predictionString' | 'draft' | 'pick' | 'pick_log' | 'written_at'>;
}

/** A pick that was edited in the file, or has gone out since, is a new pick. */
function withHistory(fields: MatchFields, { history }: MatchPast): MatchFields {
  if (history?.draft !== fields.draft) return fields;
  const written_at = fields.summary ? (history.written_at ?? fields.written_at) : null;
  if (history.predictionString !== fields.predictionString) return { ...fields, written_at };
  if (history.pick) checkPlaysIn(fields, "the pick's winner", history.pick.winner);
  return { ...fields, ...history, written_at };
}

/** A match with a past keeps its pick's standing, and its id and address if they are free. */
function insertMatch(
  store: Store,
  fields: MatchFields,
  joined: Joined,
  past?: MatchPast,
): MatchRecord {
  if (!past) return store.matches.insert(fields, joined);
  return store.matches.insert(
    withHistory(fields, past),
    joined,
    store.matches.isFreeId(past.id) ? past.id : null,
  );
}

export interface SavedMatch extends Saved<MatchRecord> {
  /** Why the stored score is impossible, if it is. */
  scoreProblem: string | null;
}

function matchToUpdate(store: Store, { id, version }: MatchInput): MatchRecord | undefined {
  if (!id) return undefined;
  const stored = store.matches.get(id);
  if (!stored) {
    throw new ApiError(
      'not_found',
      'This match has been deleted. Bring it back from the trash, then save again.',
      {
        field: 'id',
        forPrograms: `No match has the id ${id}. Leave id out to add a match.`,
      },
    );
  }
  if ((version ?? stored.version) !== stored.version) {
    const message = 'This match was changed elsewhere. Check it, then save again.';
    const forPrograms = `Match ${id} is now at version ${stored.version}, not ${version}. Read it again before saving.`;
    throw new ApiError('clash', message, { field: 'version', forPrograms });
  }
  return stored;
}

function checkPairIsFree(other: MatchRecord | undefined, ownId: number | undefined): void {
  if (!other || other.id === ownId) return;
  const clash = `${other.name_one} and ${other.name_two} already meet in this ${other.rndName}.`;
  const forPrograms = `${clash} Give id ${other.id} to update that match.`;
  throw new ApiError('clash', `${clash} Open that match from Matches.`, {
    field: 'id_name_two',
    forPrograms,
  });
}

interface SaveOptions {
  keepImpossibleScore?: boolean;
  isImport?: boolean;
  /** For dates that have been stored before, as an export's have. */
  isAnyYear?: boolean;
  /** For a match that comes back from an export. It counts only if the match is new here. */
  past?: MatchPast | undefined;
  /** Whether a stored draw settles the pairing. Left out, it stays as it was. */
  fromDraw?: boolean | undefined;
}

/** Adds a match, or updates the one with the input's id. Call it inside a transaction. */
export function saveMatch(
  store: Store,
  input: MatchInput,
  {
    keepImpossibleScore = false,
    isImport = false,
    fromDraw,
    past,
    isAnyYear = !!past,
  }: SaveOptions = {},
): SavedMatch {
  const stored = matchToUpdate(store, input);
  const tournamentId = required('tourn_id', input.tourn_id ?? stored?.tourn_id, 'match');
  const tournament = knownTournament(store, 'tourn_id', tournamentId);
  const pair = nextPair(store, input, stored);
  const draw = nextDraw(input, stored, pair);
  const round = required('rndName', input.rndName ?? stored?.rndName, 'match');
  const key: MatchKey = {
    tourn_id: tournamentId,
    draw,
    rndName: roundIn(formatOfDraw(tournament, draw), 'rndName', round),
    id_name_one: pair.one.id_name,
    id_name_two: pair.two.id_name,
  };
  const twin = findMeeting(store, key);
  if (!stored && twin?.from_draw)
    return saveMatch(store, fillingOf(input, twin), { keepImpossibleScore, isImport, isAnyYear });
  if (!isAnyYear) {
    checkYear('date_time', input.date_time, stored?.date_time);
    checkYear('publish_at', input.publish_at, stored?.publish_at);
  }
  const rules = { match: key, tournament, keepImpossibleScore };
  const { result, scoreProblem } = nextResult(input.result, stored?.result ?? null, rules);
  checkPairIsFree(twin, stored?.id);
  // Recast by hand, it is the owner's word until its draw has taken that in.
  const { places, fixtures } = tournament.draws[draw] ?? {};
  const isRecast = !twin && Boolean(places ?? fixtures);

  const now = store.now();
  const seedOf = (idName: string): string | null => seedElsewhere(store, key, idName);
  const one = nextEntrant(input, stored, pair, 'one', seedOf);
  const two = nextEntrant(input, stored, pair, 'two', seedOf);
  const texts = textsAfterSave(MATCH_FIELDS, MATCH_TEXTS, input, stored);
  texts.predictionString = nextPrediction(input, stored, pair);
  const bestOf = tournament.draws[draw]?.best_of[key.rndName];
  const isNewPick = stored && texts.predictionString !== stored.predictionString;
  const tapped = isNewPick ? tappedPick(store, stored) : null;
  const fields: MatchFields = {
    seed_one: one.seed,
    seed_two: two.seed,
    rank_one: one.rank,
    rank_two: two.rank,
    country_one: one.country,
    country_two: two.country,
    schedule: nextSchedule(input, stored, result !== null),
    pick: nextPick(texts.predictionString, stored, pair, { now, bestOf, tapped }),
    pick_log: stored?.pick_log ?? null,
    ...(stored?.lead_picture && { lead_picture: stored.lead_picture }),
    result,
    from_draw: fromDraw ?? (!isRecast && stored?.from_draw === true),
    ...key,
    ...texts,
    ...nextDate(input, stored, tournament.end_date),
    ...nextPublication(input, stored, texts.summary, now),
  };

  if (stored && isDeepStrictEqual({ ...stored, ...fields }, stored)) {
    return { record: stored, change: 'unchanged', scoreProblem };
  }
  fields.pick_log = nextPickLog(store, stored, fields, { now, isImport });
  const joined = {
    name_one: pair.one.name,
    name_two: pair.two.name,
    end_date: tournament.end_date,
  };
  const record = stored
    ? store.matches.update(stored.id, fields)
    : insertMatch(store, fields, joined, past);
  if (stored) settleNote(store, stored, record);
  if (stored) swapGroupRounds(store, stored, record);
  if (record.summary !== (stored?.summary ?? '')) {
    if (stored?.summary) store.earlierWriteUps.add(stored.id, stored.summary, now);
    store.writeUpChecks.renew(record.id);
  }
  const hasNewDates = !isAnyYear && followMatchDays(store, tournament, stored, record);
  const saved = (hasNewDates && store.matches.get(record.id)) || record;
  return { record: saved, change: stored ? 'updated' : 'added', scoreProblem };
}
