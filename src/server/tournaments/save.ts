import { isDeepStrictEqual } from 'node:util';
import { textsAfterSave } from '../../api/fields/field.ts';
import { TOURNAMENT_FIELDS, TOURNAMENT_TEXTS } from '../../api/fields/tournament.ts';
import { badField } from '../../api/errors.ts';
import { pictureFields, pictureOf } from '../../api/rules/picture-rules.ts';
import { formatOfDraw } from '../../api/rules/record-rules.ts';
import type {
  DrawInput,
  DrawRecord,
  TournamentInput,
  TournamentRecord,
} from '../../api/records/tournament.ts';
import {
  BOX_LEAGUE,
  DEFAULT_FORMAT,
  placeCount,
  type FormatCode,
} from '../../squash/rules/formats.ts';
import { DRAW_NAMES } from '../../squash/model.ts';
import { roundFits } from '../../squash/rules/rounds.ts';
import { zoneProblem } from '../../squash/time/time-zones.ts';
import { checkYear } from '../db/check-year.ts';
import { kept, knownPlayer, required, roundIn, type Saved } from '../db/saved.ts';
import type { Store } from '../db/store.ts';
import { noteCountedPicks } from '../matches/pick-log.ts';
import type { TournamentFields } from './tables.ts';

function checkGroups(store: Store, field: string, groups: DrawRecord['groups']): void {
  const seen = new Set<string>();
  for (const idName of groups.flatMap((group) => group.players)) {
    const { name } = knownPlayer(store, field, idName);
    if (seen.has(idName))
      throw badField(
        field,
        `${name} is listed twice in the groups.`,
        `"${idName}" is listed twice in the groups.`,
      );
    seen.add(idName);
  }
}

function nextDraw(store: Store, field: string, input: DrawInput, base: DrawRecord): DrawRecord {
  const format = input.format ?? base.format;
  const groups = kept(input.groups, base.groups) ?? [];
  checkGroups(store, `${field}.groups`, groups);
  const lengths = Object.entries(kept(input.best_of, base.best_of) ?? {}).map(
    ([round, bestOf]) =>
      [
        Object.hasOwn(base.best_of, round) ? round : roundIn(format, `${field}.best_of`, round),
        bestOf,
      ] as const,
  );
  const { places, credit, fixtures } = base;
  if (places && placeCount(format) !== places.length) {
    throw badField(
      `${field}.format`,
      `The draw as entered has ${places.length} places, which this format does not. Change or remove the draw first.`,
    );
  }
  return {
    format,
    groups,
    best_of: Object.fromEntries(lengths),
    ...(places && { places }),
    ...(credit && { credit }),
    ...(fixtures && format === BOX_LEAGUE && { fixtures }),
  };
}

function nextDraws(
  store: Store,
  input: TournamentInput['draws'],
  tFormat: FormatCode,
  stored: TournamentRecord | undefined,
): TournamentRecord['draws'] {
  const draws: TournamentRecord['draws'] = {};
  for (const name of DRAW_NAMES) {
    const before = stored?.draws[name];
    const asked = input === null ? null : input?.[name];
    // Clearing a draw's rules leaves its places, which have a call of their own.
    const given = asked === null && before?.places ? { groups: null, best_of: null } : asked;
    if (given === null || !(given ?? before)) continue;
    // A draw that had the tournament's format goes on following it.
    const ownFormat = before && before.format !== stored?.tFormat && given?.format !== null;
    const isBoundByPlaces = before?.places && before.places.length !== placeCount(tFormat);
    const base = {
      groups: [],
      best_of: {},
      ...before,
      format: before && (ownFormat || isBoundByPlaces) ? before.format : tFormat,
    };
    draws[name] = nextDraw(store, `draws.${name}`, given ?? {}, base);
  }
  return draws;
}

/** Left out of the record while no draw has one. */
function nextByDraw(
  field: 'holders' | 'draw_tiers',
  { [field]: given }: TournamentInput,
  stored: TournamentRecord | undefined,
): Pick<TournamentRecord, typeof field> {
  const texts = DRAW_NAMES.flatMap((draw) => {
    const text = given === null ? null : kept(given?.[draw], stored?.[field]?.[draw]);
    return text ? [[draw, text] as const] : [];
  });
  return texts.length > 0 ? { [field]: Object.fromEntries(texts) } : {};
}

export function checkMatchesStillFit(store: Store, id: number, fields: TournamentFields): void {
  for (const { draw, rndName } of store.matches.ofTournament(id)) {
    const format = formatOfDraw(fields, draw);
    if (roundFits(rndName, format)) continue;
    throw badField(
      format === fields.tFormat ? 'tFormat' : `draws.${draw}.format`,
      `Format ${format} has no ${rndName}, but the ${draw}'s draw has a match in it. Move or delete that match first.`,
    );
  }
}

/** An import has checked its zones by line. An export's zones and dates come back as they were stored. */
export function saveTournament(
  store: Store,
  input: TournamentInput,
  { isImport = false, isExported = false } = {},
): Saved<TournamentRecord> {
  const id = input.tourn_id || null;
  const stored = id === null ? undefined : store.tournaments.get(id);
  const tFormat = kept(input.tFormat, stored?.tFormat) ?? DEFAULT_FORMAT;
  const fields: TournamentFields = {
    name: required('name', input.name ?? stored?.name, 'tournament'),
    tFormat,
    start_date: kept(input.start_date, stored?.start_date),
    end_date: required('end_date', input.end_date ?? stored?.end_date, 'tournament'),
    draws: nextDraws(store, input.draws, tFormat, stored),
    sudden_death: input.sudden_death ?? stored?.sudden_death ?? false,
    ...pictureFields(stored ? pictureOf(stored) : null),
    ...textsAfterSave(TOURNAMENT_FIELDS, TOURNAMENT_TEXTS, input, stored),
    ...nextByDraw('draw_tiers', input, stored),
    ...nextByDraw('holders', input, stored),
  };
  for (const field of isExported ? [] : (['start_date', 'end_date'] as const))
    checkYear(field, fields[field], stored?.[field]);
  if (fields.start_date && fields.start_date > fields.end_date) {
    throw badField(
      input.end_date ? 'end_date' : 'start_date',
      `The tournament would end on ${fields.end_date}, before it starts on ${fields.start_date}.`,
    );
  }
  const newZone = isImport || fields.time_zone === stored?.time_zone ? null : fields.time_zone;
  const problem = newZone && zoneProblem(newZone);
  if (problem) throw badField('time_zone', problem);
  if (!stored) return { record: store.tournaments.put(id, fields), change: 'added' };
  const { tourn_id, url, place_zones, ...storedFields } = stored;
  if (isDeepStrictEqual(fields, storedFields)) return { record: stored, change: 'unchanged' };
  checkMatchesStillFit(store, stored.tourn_id, fields);
  if (stored.name !== fields.name) store.formerNames.addTournament(stored.tourn_id, stored.name);
  const setsClock = ['time_zone', 'city', 'country'] as const;
  if (setsClock.some((field) => fields[field] !== stored[field])) noteCountedPicks(store, tourn_id);
  return { record: store.tournaments.put(id, fields), change: 'updated' };
}

/** With another name or year it is another tournament, typed over the first in the same form. */
export function saveTournamentOnce(store: Store, input: TournamentInput): Saved<TournamentRecord> {
  if (input.tourn_id || !input.request_id) return saveTournament(store, input);
  const added = store.tournaments.get(store.additions.by(input.request_id)?.tourn_id ?? 0);
  const isRepeat =
    added && added.name === input.name && input.end_date?.startsWith(added.end_date.slice(0, 4));
  const saved = saveTournament(store, isRepeat ? { ...input, tourn_id: added.tourn_id } : input);
  store.additions.put(input.request_id, saved.record);
  return saved;
}
