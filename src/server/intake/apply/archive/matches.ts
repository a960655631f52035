import { isDeepStrictEqual } from 'node:util';
import { byName } from '../../../../api/fields/field.ts';
import { MATCH_FIELDS, MATCH_MARKDOWN, OWNERS_WORK } from '../../../../api/fields/match.ts';
import type { MatchInput, MatchRecord } from '../../../../api/records/match.ts';
import { checkPlaysIn, knownTournament } from '../../../db/saved.ts';
import type { Store } from '../../../db/store.ts';
import type { MatchFields } from '../../../matches/columns.ts';
import { nextPair } from '../../../matches/next-players.ts';
import { nextResult } from '../../../matches/next-result.ts';
import { nextDate } from '../../../matches/next-times.ts';
import { matchTitle } from '../../../matches/read.ts';
import { saveMatch } from '../../../matches/save.ts';
import { forEveryRow } from '../../rows/refusal.ts';
import { matchDifferences } from '../differences.ts';
import { MAX_LISTED_CHANGES, noteChange } from '../report.ts';
import { followed, isOverdue, STAYS_A_DRAFT, tell, type Arrival } from './arrival.ts';
import { gapsIn, notTaken } from './counterparts.ts';
import type { Match, PlacedMatch } from './match-ids.ts';

const RULES = { keepImpossibleScore: true, isImport: true, isAnyYear: true };

export const playersOf = ({ name_one, name_two }: MatchRecord): string =>
  `${name_one} v ${name_two}`;

/** What a save would be sent. */
function inputOf(match: Match): MatchInput {
  const { id, version, pick, pick_log, written_at, from_draw, deleted_at, ...rest } = match;
  const { statements, hidden_facts, earlier_write_ups, hasPicture, ...input } = rest;
  return input;
}

/** The fields about one player follow that player, whichever side the stored match has them on. */
function facing(stored: MatchRecord, input: MatchInput): MatchInput {
  if (stored.id_name_one !== input.id_name_two && stored.id_name_two !== input.id_name_one)
    return input;
  const turn = (name: string): string =>
    name.replace(/_(one|two)$/, (side) => (side === '_one' ? '_two' : '_one'));
  return Object.fromEntries(Object.entries(input).map(([name, value]) => [turn(name), value]));
}

/** A preview comes whole or not at all, and never where it would change what readers may see. */
function hasRoomForPreview(store: Store, stored: MatchRecord, match: Match): boolean {
  const hasHadOne =
    OWNERS_WORK.some((name) => stored[name]) ||
    Boolean(stored.pick_log?.changes.length) ||
    store.earlierWriteUps.newestFirst(stored.id).length > 0;
  const isSameState = stored.draft === match.draft && !stored.publish_at;
  const hasOne = OWNERS_WORK.some((name) => match[name]) || match.statements.length > 0;
  return hasOne && !hasHadOne && (isSameState || (stored.from_draw && match.draft));
}

/** What a match that is here already takes from the file: only what it has never had. */
function gapsOf(store: Store, stored: MatchRecord, match: Match): MatchInput {
  const input = facing(stored, inputOf(match));
  const isSamePair =
    input.id_name_one === stored.id_name_one && input.id_name_two === stored.id_name_two;
  if (stored.version > match.version || !isSamePair) return {};
  const isPreview = ([name]: [string, unknown]): boolean =>
    MATCH_FIELDS[name as keyof typeof MATCH_FIELDS].public === 'published';
  const { date_time, date_known } = input;
  return {
    ...Object.fromEntries(Object.entries(gapsIn(stored, input)).filter((each) => !isPreview(each))),
    ...(stored.date_known === 'event' && date_known !== 'event' && { date_time, date_known }),
    ...(hasRoomForPreview(store, stored, match) &&
      Object.fromEntries(Object.entries(input).filter(isPreview))),
  };
}

/** A save dates a pick and a write-up from now. These have dates of their own, unless edited. */
function withHistory({ store, archive }: Arrival, saved: MatchRecord, match: Match): MatchRecord {
  const { pick, pick_log } = match;
  const isOtherPick = saved.pick
    ? saved.pick.winner !== pick?.winner || saved.pick.games !== pick.games
    : Boolean(pick) && !saved.predictionString;
  const history = {
    written_at: saved.summary ? (match.written_at ?? saved.written_at) : null,
    ...(!(archive.isEdited && isOtherPick) && { pick, pick_log }),
  };
  if (history.pick) checkPlaysIn(saved, "the pick's winner", history.pick.winner);
  const next = { ...saved, ...history };
  return isDeepStrictEqual(next, saved) ? saved : store.matches.update(saved.id, next);
}

/** It may share its place with a live match, or be in a round that its draw no longer has. */
function addToTrash(store: Store, id: number, match: Match): MatchRecord {
  const tournament = knownTournament(store, 'tourn_id', match.tourn_id);
  const { one, two } = nextPair(store, match, undefined);
  const { result } = nextResult(match.result, null, { ...RULES, match, tournament });
  const fields = { ...match, ...nextDate(match, undefined, tournament.end_date), result };
  const joined = { name_one: one.name, name_two: two.name, end_date: tournament.end_date };
  return store.matches.insert(fields as MatchFields, joined, id, match.deleted_at);
}

function save(
  arrival: Arrival,
  { id, stored, isOlderHere }: PlacedMatch,
  match: Match,
): MatchRecord {
  const { store } = arrival;
  if (stored?.deleted_at) return stored;
  if (!stored && match.deleted_at) return addToTrash(store, id, match);
  if (!stored || isOlderHere) {
    const input = { ...inputOf(match), id: stored?.id };
    const rules = { ...RULES, past: { id }, fromDraw: match.from_draw };
    const saved = withHistory(arrival, saveMatch(store, input, rules).record, match);
    if (match.deleted_at) store.matches.moveToTrash(id, match.deleted_at);
    return saved;
  }
  const gaps = match.deleted_at ? {} : gapsOf(store, stored, match);
  if (Object.keys(gaps).length === 0) return stored;
  const { record } = saveMatch(store, { ...gaps, id }, RULES);
  return 'draft' in gaps ? withHistory(arrival, record, match) : record;
}

export interface ArrivedMatch extends PlacedMatch {
  saved: MatchRecord;
  isChanged: boolean;
  /** Whether the archive's may be the later one, so that what it lacks may have been removed. */
  isOvertaken: boolean;
}

function applyMatch(arrival: Arrival, row: PlacedMatch): ArrivedMatch {
  const { store, ids, report } = arrival;
  const { line, record, stored, id, isOlderHere } = row;
  const isLate = isOverdue(arrival, record);
  const match = {
    ...record,
    ...byName(MATCH_MARKDOWN, (name) =>
      record[name] === (stored?.[name] ?? '') ? record[name] : ids.follow(record[name] ?? '').text,
    ),
    ...(isLate && { publish_at: null }),
  };
  const saved = save(arrival, row, match);
  const isBinned = Boolean(stored && record.deleted_at) && isOlderHere;
  const isChanged = isBinned || saved.version !== stored?.version;
  // By its version, an older export is later known for what it is.
  const version = stored ? Math.max(saved.version, match.version) : match.version;
  if (isChanged && version !== saved.version) store.matches.setVersion(id, version);

  const title = playersOf(saved);
  const isElsewhere = stored && !isBinned && !stored.deleted_at !== !record.deleted_at;
  if (isElsewhere) {
    const where = stored.deleted_at
      ? 'the trash, and stays there'
      : 'the file’s trash, but stays here';
    tell(arrival, line, [`${title} is in ${where}.`]);
  } else if (stored) {
    const { date_known, date_time, ...fields } = facing(saved, inputOf(match));
    tell(
      arrival,
      line,
      notTaken(title, saved, date_known === 'event' ? fields : { ...fields, date_time }),
    );
  }
  if (isChanged) {
    for (const name of MATCH_MARKDOWN.filter((each) => match[each] && saved[each] === match[each]))
      if (saved[name] !== stored?.[name])
        followed(arrival, line, `The write-up of ${title}`, record[name] ?? '');
    if (isLate && saved.draft) tell(arrival, line, [`${title} ${STAYS_A_DRAFT}`]);
    const list = report.changes[stored ? 'updates' : 'new_matches'];
    const inTrash = record.deleted_at ? ', in the trash' : '';
    noteChange(
      list,
      list.count < MAX_LISTED_CHANGES
        ? {
            title: matchTitle(store, saved) + inTrash,
            line,
            differences: matchDifferences(stored, saved),
          }
        : undefined,
    );
  }
  const isOvertaken = !isChanged && !isOlderHere;
  return { ...row, saved, isChanged, isOvertaken };
}

/** Stored matches go first, as a change to one may free the place of a new one. */
export function applyArchiveMatches(arrival: Arrival, rows: PlacedMatch[]): ArrivedMatch[] {
  const inOrder = rows.toSorted((a, b) => Number(!a.stored) - Number(!b.stored));
  return forEveryRow(inOrder, (row) => applyMatch(arrival, row));
}
