import { isDeepStrictEqual } from 'node:util';
import { textsAfterSave } from '../../api/fields/field.ts';
import { PLAYER_FIELDS, PLAYER_TEXTS } from '../../api/fields/player.ts';
import { badField } from '../../api/errors.ts';
import type { PictureRecord } from '../../api/records/picture.ts';
import type { EarlierRecordInput, PlayerInput, PlayerRecord } from '../../api/records/player.ts';
import { pictureFields, pictureOf } from '../../api/rules/picture-rules.ts';
import { biographyOf } from '../../api/rules/record-rules.ts';
import { ageOn } from '../../squash/players/biography.ts';
import { freeSlug, slugify } from '../../squash/text/slug.ts';
import { isInYears } from '../../squash/time/years.ts';
import { kept, knownPlayer, required, type Saved } from '../db/saved.ts';
import type { Store } from '../db/store.ts';
import { pictureMeant, toCredit } from '../pictures/given-credit.ts';
import { refuseOtherDrawWhileRanked } from '../rankings/players.ts';

function newIdName(store: Store, chosen: string | null | undefined, name: string): string {
  // Links to a merged player's id lead to the one who stayed, so it is not given out again.
  const isTaken = (slug: string): boolean =>
    (store.players.get(slug) ?? store.players.successorOf(slug)) !== undefined;
  if (!chosen) return freeSlug(name, isTaken);
  if (slugify(chosen) === chosen) return chosen;
  throw badField(
    'id_name',
    `"${chosen}" cannot be part of a player's address, which takes lowercase words joined by hyphens.`,
    `An id_name is lowercase words joined by hyphens, such as "ann-one"; received "${chosen}". Leave it out to have one made.`,
  );
}

function pictureAfter(
  { picture_credit: given }: PlayerInput,
  stored: PlayerRecord | undefined,
): PictureRecord | null {
  if (given) return { ...pictureMeant(stored, given.picture), credit: toCredit(given) };
  const present = stored ? pictureOf(stored) : null;
  return present && given === null ? { ...present, credit: null } : present;
}

const YOUNGEST_AGE = 5;

function checkBorn(born: string, today: string): void {
  if (isInYears(born) && (ageOn({ biography: { born } }, today) ?? 0) >= YOUNGEST_AGE) return;
  throw badField(
    'born',
    `A player cannot have been born in ${Number(born.slice(0, 4))}. Check the year of the date of birth, and write it in full.`,
  );
}

export function savePlayer(store: Store, input: PlayerInput): Saved<PlayerRecord> {
  const stored = input.id_name ? store.players.get(input.id_name) : undefined;
  const name = required('name', input.name ?? stored?.name, 'player');
  if (input.born) checkBorn(input.born, store.now());
  const picture = pictureAfter(input, stored);
  const record: PlayerRecord = {
    id_name: stored?.id_name ?? newIdName(store, input.id_name, name),
    name,
    gender: required('gender', input.gender ?? stored?.gender, 'player'),
    country: kept(input.country, stored?.country),
    aliases: [...new Set(kept(input.aliases, stored?.aliases))].filter(Boolean),
    ...pictureFields(picture),
    ...textsAfterSave(PLAYER_FIELDS, PLAYER_TEXTS, input, stored),
    ...biographyOf(input, stored),
    earlier_records: stored?.earlier_records ?? [],
    ...(stored?.former_ids && { former_ids: stored.former_ids }),
  };
  if (isDeepStrictEqual(record, stored)) return { record, change: 'unchanged' };
  if (stored && stored.gender !== record.gender) refuseOtherDrawWhileRanked(store, stored);
  if (stored && stored.name !== name) store.formerNames.addPlayer(stored.id_name, stored.name);
  store.players.put(record);
  return { record, change: stored ? 'updated' : 'added' };
}

/** Under another name it is another player, typed over the first in the same form. */
export function savePlayerOnce(store: Store, input: PlayerInput): Saved<PlayerRecord> {
  if (input.id_name || !input.request_id) return savePlayer(store, input);
  const added = store.players.get(store.additions.by(input.request_id)?.id_name ?? '');
  const id_name = added?.name === input.name ? added?.id_name : null;
  const saved = savePlayer(store, { ...input, id_name });
  store.additions.put(input.request_id, saved.record);
  return saved;
}

type EarlierRecord = PlayerRecord['earlier_records'][number];

function withRecord(
  store: Store,
  player: PlayerRecord,
  opponent: string,
  record: Omit<EarlierRecord, 'opponent'> | null,
): PlayerRecord {
  const others = player.earlier_records.filter((each) => each.opponent !== opponent);
  const next = {
    ...player,
    earlier_records: [...others, ...(record ? [{ opponent, ...record }] : [])],
  };
  if (!isDeepStrictEqual(next, player)) store.players.put(next);
  return next;
}

/** `whole` is from the first player's side. */
export type PairRecord = EarlierRecordInput & Pick<EarlierRecord, 'whole'>;

export function pairRecordOf(idName: string, record: EarlierRecord): PairRecord {
  const { opponent, wins, losses, whole } = record;
  return { id_name_one: idName, id_name_two: opponent, wins_one: wins, wins_two: losses, whole };
}

/** Each player holds the record from their own side. Gives the first player. */
export function saveEarlierRecord(store: Store, input: PairRecord): PlayerRecord {
  const one = knownPlayer(store, 'id_name_one', input.id_name_one);
  const two = knownPlayer(store, 'id_name_two', input.id_name_two);
  if (one.id_name === two.id_name) {
    throw badField('id_name_two', `A record needs two players, but both are ${one.name}.`);
  }
  const { wins_one, wins_two, whole, remove } = input;
  const own = { wins: wins_one, losses: wins_two, ...(whole && { whole }) };
  const other = {
    wins: wins_two,
    losses: wins_one,
    ...(whole && { whole: { wins: whole.losses, losses: whole.wins, before: whole.before } }),
  };
  withRecord(store, two, one.id_name, remove ? null : other);
  return withRecord(store, one, two.id_name, remove ? null : own);
}
