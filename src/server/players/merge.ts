import { ApiError, badField } from '../../api/errors.ts';
import type { MatchRecord } from '../../api/records/match.ts';
import type { MergeInput, PlayerRecord } from '../../api/records/player.ts';
import { pictureFields, pictureOf } from '../../api/rules/picture-rules.ts';
import { biographyOf } from '../../api/rules/record-rules.ts';
import { mapReferences, SAME_IDS } from '../../api/writing/references.ts';
import { knownPlayer } from '../db/saved.ts';
import type { Store } from '../db/store.ts';
import { remember } from '../history/remember.ts';
import { withPlayersRenamed } from '../matches/pick-log.ts';
import { matchTitle } from '../matches/read.ts';
import { discardMatches } from '../matches/trash.ts';
import { afterMerges } from '../notes/merged-taps.ts';
import { moveRanks } from '../rankings/players.ts';
import { vacatePlaces } from './delete.ts';
import { pairRecordOf, saveEarlierRecord } from './save.ts';

type Rename = (idName: string) => string;

function moveMatch(store: Store, match: MatchRecord, isInTrash: boolean, renamed: Rename): void {
  const moved = {
    ...match,
    id_name_one: renamed(match.id_name_one),
    id_name_two: renamed(match.id_name_two),
    pick: match.pick && { ...match.pick, winner: renamed(match.pick.winner) },
    pick_log: match.pick_log && withPlayersRenamed(match.pick_log, renamed),
    result: match.result && { ...match.result, winner: renamed(match.result.winner) },
  };
  const title = matchTitle(store, match);
  if (moved.id_name_one === moved.id_name_two) {
    // A match against oneself could never be restored.
    if (isInTrash) return void discardMatches(store, [match]);
    throw new ApiError('clash', `They cannot be one player: they meet in ${title}.`);
  }
  const twin = isInTrash ? undefined : store.matches.find(moved);
  if (twin && twin.id !== match.id) {
    throw new ApiError(
      'clash',
      `${title}, would repeat ${twin.name_one} v ${twin.name_two}. Delete one of them first.`,
    );
  }
  if (isInTrash) store.matches.updateInTrash(match.id, moved);
  else store.matches.update(match.id, moved);
}

/** Where both players have a record against one opponent, that of the one who stays holds. */
function moveEarlierRecords(store: Store, kept: PlayerRecord, removed: PlayerRecord): void {
  for (const record of removed.earlier_records) {
    const { opponent } = record;
    saveEarlierRecord(store, { ...pairRecordOf(removed.id_name, record), remove: true });
    if (opponent === kept.id_name) continue;
    if (kept.earlier_records.some((each) => each.opponent === opponent)) continue;
    saveEarlierRecord(store, pairRecordOf(kept.id_name, record));
  }
}

function moveAll(
  store: Store,
  kept: PlayerRecord,
  removed: PlayerRecord,
  siteUrl?: string,
): PlayerRecord {
  const renamed: Rename = (idName) => (idName === removed.id_name ? kept.id_name : idName);
  const trash = new Map(store.matches.inTrash().map((match) => [match.id, match]));
  for (const id of store.players.matchesNaming(removed.id_name)) {
    const match = trash.get(id) ?? store.matches.get(id);
    if (match) moveMatch(store, match, trash.has(id), renamed);
  }
  vacatePlaces(store, removed.id_name, kept.id_name);
  moveRanks(store, kept, removed);
  moveEarlierRecords(store, kept, removed);
  store.statements.changeSubject(removed.id_name, kept.id_name);
  store.formerNames.changePlayer(removed.id_name, kept.id_name);
  store.hiddenFacts.changeSubject(removed.id_name, kept.id_name);
  store.texts.rewrite(({ text }) => mapReferences(text, { ...SAME_IDS, player: renamed }, siteUrl));
  store.earlierPictures.changePlayer(removed.id_name, kept.id_name);
  const [own, other] = [pictureOf(kept), pictureOf(removed)];
  if (own && other && own.picture !== other.picture)
    store.earlierPictures.add({ id_name: kept.id_name }, other, store.now());
  store.players.remove(removed.id_name);

  const names = new Set([...kept.aliases, removed.name, ...removed.aliases]);
  const merged = {
    ...knownPlayer(store, 'keep', kept.id_name),
    country: kept.country ?? removed.country,
    ...pictureFields(own ?? other),
    ...biographyOf(kept, removed),
    aliases: [...names].filter((name) => name !== kept.name),
    former_ids: [...(kept.former_ids ?? []), removed.id_name, ...(removed.former_ids ?? [])],
  };
  store.players.put(merged);
  for (const { match_id, tap } of store.notes.all()) {
    if (tap) store.notes.amend(match_id, { tap: afterMerges(store, tap) });
  }
  return merged;
}

/** Gives all that is one player's to another, whose aliases take in the first one's names. */
export function mergePlayers(store: Store, input: MergeInput, siteUrl?: string): PlayerRecord {
  const kept = knownPlayer(store, 'keep', input.keep);
  const removed = knownPlayer(store, 'remove', input.remove);
  if (kept.id_name === removed.id_name) throw badField('remove', 'Choose two different players.');
  if (kept.gender !== removed.gender) {
    throw badField(
      'remove',
      `${kept.name} and ${removed.name} differ in gender. Correct that first.`,
    );
  }

  const updated = store.matches.ofPlayer(removed.id_name).length;
  return remember(store, 'merge', `${removed.name} merged into ${kept.name}`, () => ({
    merged: moveAll(store, kept, removed, siteUrl),
    added: 0,
    updated,
  })).merged;
}
