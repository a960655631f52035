import type { Tiered } from '../../squash/tour/levels.ts';
import { PLAYER_FIELDS } from '../fields/player.ts';
import { namesWith, visitorsView } from '../fields/field.ts';
import { MATCH_FIELDS, OWNERS_WORK } from '../fields/match.ts';
import type { FormatCode } from '../../squash/rules/formats.ts';
import type { DrawName } from '../../squash/model.ts';
import type { PlaceRecord } from '../records/draw.ts';
import type { MatchRecord, PickLogRecord } from '../records/match.ts';
import type { PlayerRecord } from '../records/player.ts';
import type { DrawRecord, TournamentRecord } from '../records/tournament.ts';

/* What a record's fields mean. Apart from the schemas, so that browsers need not load zod. */

interface Formatted {
  tFormat: FormatCode;
  draws: Partial<Record<DrawName, { format?: FormatCode | null } | null>>;
}

/** The draw's own format, else the tournament's. */
export function formatOfDraw({ draws, tFormat }: Formatted, draw: DrawName | null): FormatCode {
  return (draw && draws[draw]?.format) ?? tFormat;
}

/** The owner's choice, else the zone that its place leaves no doubt of. */
export function zoneOf({
  time_zone,
  place_zones = [],
}: Pick<TournamentRecord, 'time_zone' | 'place_zones'>): string | null {
  const [only = null, other] = place_zones;
  return time_zone ?? (other ? null : only);
}

/** The players who have a place in a stored draw, from top to bottom. */
export function placedPlayers({ places = [] }: { places?: PlaceRecord[] | undefined }): string[] {
  return places.flatMap((place) => playerIn(place)?.id_name ?? []);
}

/** Null for a bye or an open place. */
export function playerIn(place: PlaceRecord | undefined): Extract<PlaceRecord, object> | null {
  return place && place !== 'bye' ? place : null;
}

/** Those with a place in the draw or in one of its groups. */
export function playersNamedBy(draw: DrawRecord): string[] {
  return [...placedPlayers(draw), ...draw.groups.flatMap((group) => group.players)];
}

export function drawOfGender(gender: PlayerRecord['gender']): DrawName {
  return gender === 0 ? 'women' : 'men';
}

export function genderOfDraw(draw: DrawName): PlayerRecord['gender'] {
  return draw === 'women' ? 0 : 1;
}

export interface DateParts {
  /** The day that the match is filed under: its own, else its tournament's last. */
  filedDay: string;
  day: string | null;
  /** HH:MM */
  time: string | null;
  /** HH:MM:SS */
  exactTime: string | null;
}

/** A part that is not known is null. */
export function dateParts(match: Pick<MatchRecord, 'date_time' | 'date_known'>): DateParts {
  const filedDay = match.date_time.slice(0, 10);
  const exactTime = match.date_known === 'time' ? match.date_time.slice(11) : null;
  return {
    filedDay,
    day: match.date_known === 'event' ? null : filedDay,
    time: exactTime && exactTime.slice(0, 5),
    exactTime,
  };
}

/** Whether a statement's subject is neither player, as after a replacement. The page leaves it out. */
export function isAboutOutsider(
  { id_name_one, id_name_two }: Pick<MatchRecord, 'id_name_one' | 'id_name_two'>,
  subject: string | null,
): boolean {
  return subject !== null && subject !== id_name_one && subject !== id_name_two;
}

/** A pairing that a draw settles is a fact, so it has a page even while its preview is a draft. */
export function isPublic({ draft, from_draw }: Pick<MatchRecord, 'draft' | 'from_draw'>): boolean {
  return !draft || from_draw;
}

const publishedView = visitorsView(MATCH_FIELDS);
const draftView = visitorsView(MATCH_FIELDS, 'draft');

/** What visitors see of a match. A public draft reads as a fixture that nobody has written on. */
export function matchForVisitors<Match extends MatchRecord & { statements?: unknown[] }>(
  match: Match,
): Match | undefined {
  if (!isPublic(match)) return undefined;
  if (!match.draft) return publishedView(match);
  return { ...draftView(match), ...(match.statements && { statements: [] }) };
}

/** A fixture that a draw made, and that has no pick or write-up yet. */
export function awaitsPreview(match: MatchRecord): boolean {
  return match.from_draw && OWNERS_WORK.every((name) => !match[name]);
}

type Picked = Pick<MatchRecord, 'pick' | 'draft' | 'id_name_one' | 'id_name_two'>;

/** The pick that visitors can see. */
export function publishedPick(match: Picked): PickLogRecord['changes'][number]['pick'] {
  if (!match.pick || match.draft) return null;
  const { winner, games, from_model } = match.pick;
  const loser = winner === match.id_name_one ? match.id_name_two : match.id_name_one;
  return { winner, loser, games, ...(from_model && { from_model }) };
}

/** Sets the entry of a result aside, with the pick that counted under it. */
export function withResultCleared(
  { result_at, counted, ...log }: PickLogRecord,
  result: MatchRecord['result'],
): PickLogRecord {
  if (!result_at) return { ...log, result_at, ...(counted !== undefined && { counted }) };
  const entry = {
    at: result_at,
    ...(result && { result: { winner: result.winner, score: result.score } }),
    ...(counted !== undefined && { counted }),
  };
  return { ...log, frozen_at: null, result_at: null, cleared: [...(log.cleared ?? []), entry] };
}

/** Whether the match's picks may be judged by its place. One scored by an older release is not. */
export function isJudgedByPlace(log: PickLogRecord, hasResult: boolean): boolean {
  return log.by_place ?? !(hasResult && log.changes.length > 0);
}

/** A pick stored without a log cannot be shown to precede its result, so it is scored apart. */
export function pickLogOf(match: MatchRecord): PickLogRecord {
  // An undone import, or an older release, may have left the entry of a result that is gone.
  if (match.pick_log?.result_at && !match.result) return withResultCleared(match.pick_log, null);
  if (match.pick_log) return match.pick_log;
  const pick = publishedPick(match);
  return {
    changes: pick ? [{ at: match.pick?.made_at ?? '', pick }] : [],
    frozen_at: null,
    result_at: null,
    imported: pick !== null && match.result !== null,
  };
}

/** Each is left out of a record while it is unknown. */
const BIOGRAPHY_FIELDS = namesWith(PLAYER_FIELDS, 'within').filter(
  (name) => name !== 'picture_credit' && name !== 'picture_focus',
);
type BiographyField = (typeof BIOGRAPHY_FIELDS)[number];
export type BiographyRecord = Pick<PlayerRecord, BiographyField>;

/** Each part of a biography from the first source that speaks of it. Null there leaves it unknown. */
export function biographyOf(
  ...sources: ({ [Field in BiographyField]?: PlayerRecord[Field] | null } | undefined)[]
): BiographyRecord {
  const known = BIOGRAPHY_FIELDS.flatMap((field) => {
    const value = sources.find((source) => source?.[field] !== undefined)?.[field];
    return value ? [[field, value] as const] : [];
  });
  return Object.fromEntries(known);
}

export function tiersIn({ tier, level, draw_tiers }: TournamentRecord): Tiered {
  return { tier: tier ?? null, level, drawTiers: draw_tiers };
}
