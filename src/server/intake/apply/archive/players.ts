import { isDeepStrictEqual } from 'node:util';
import type { PlayerRecord } from '../../../../api/records/player.ts';
import { nameKey } from '../../../../squash/players/names.ts';
import { pairRecordOf, savePlayer } from '../../../players/save.ts';
import { RenamedPlayers } from '../../resolve/renamed-players.ts';
import type { Exported } from '../../rows/exported-records.ts';
import { forEveryRow } from '../../rows/refusal.ts';
import { addEarlierRecords } from '../matches.ts';
import { tell, type Arrival } from './arrival.ts';
import { gapsIn, notTaken, pairUp } from './counterparts.ts';

type Player = Exported<'players'>;
type Named = Pick<PlayerRecord, 'id_name' | 'name' | 'gender' | 'aliases'>;

function counterparts({ store, archive }: Arrival): Map<Player, PlayerRecord> {
  const inFile = Map.groupBy(archive.former_names, ({ record }) => record.id_name);
  const here = Map.groupBy(store.formerNames.ofPlayers(), ({ id_name }) => id_name);
  const namesOf = ({ id_name, name, gender, aliases }: Named, isExported: boolean): string[] => {
    const former = isExported
      ? inFile.get(id_name)?.map(({ record }) => record)
      : here.get(id_name);
    const names = [name, ...aliases, ...(former ?? []).map((each) => each.name)];
    return names.map((each) => `${id_name} ${gender} ${nameKey(each)}`);
  };
  return pairUp<Named, Player, PlayerRecord>(
    archive.players.map(({ record }) => record),
    store.players.all(),
    [
      namesOf,
      ({ name, gender }) => [`${gender} ${name}`],
      ({ name, gender }) => [`${gender} ${nameKey(name) || name}`],
    ],
  );
}

/** Former ids and names, and earlier records, which may name any player. */
function savePast({ store, ids }: Arrival, id_name: string, exported: Player): void {
  const stored = store.players.get(id_name);
  const unused = exported.former_ids.filter(
    (id) => !store.players.get(id) && !store.players.successorOf(id),
  );
  if (stored && unused.length > 0)
    store.players.put({ ...stored, former_ids: [...(stored.former_ids ?? []), ...unused] });
  const earlier_records = exported.earlier_records.map((record) =>
    pairRecordOf(id_name, { ...record, opponent: ids.player(record.opponent) }),
  );
  addEarlierRecords(store, { earlier_records });
}

export function applyArchivePlayers(arrival: Arrival): void {
  const { store, archive, ids, report, asStarted } = arrival;
  const pairs = counterparts(arrival);
  const renamed = new RenamedPlayers(store);
  // Those who can keep their ids go first, so that a new id never takes one of them.
  const rows = archive.players
    .map((row) => ({ ...row, isTaken: store.players.get(row.record.id_name) !== undefined }))
    .sort((a, b) => Number(a.isTaken) - Number(b.isTaken));

  const saved = forEveryRow(rows, ({ line, record }) => {
    const { id_name, picture, earlier_records, former_ids, ...fields } = record;
    const stored = pairs.get(record);
    const successor = !stored && renamed.presentId(id_name) !== id_name;
    let present = stored ?? (successor ? store.players.get(renamed.presentId(id_name)) : undefined);
    const before = present;
    if (!present) {
      const wanted = store.players.get(id_name) ? null : id_name;
      present = savePlayer(store, { ...fields, id_name: wanted }).record;
    } else if (stored) {
      // The file's archive may never have had the starter, so its blanks clear nothing.
      const taken = gapsIn(asStarted.player.has(stored.id_name) ? {} : stored, fields);
      present = savePlayer(store, { ...taken, id_name: stored.id_name }).record;
      tell(arrival, line, notTaken(present.name, present, fields));
    }
    for (const id of [id_name, ...former_ids]) ids.notePlayer(id, present.id_name);
    return { line, record, before, id: present.id_name };
  });

  forEveryRow(saved, ({ id, record }) => savePast(arrival, id, record));
  for (const { id, before } of saved) {
    if (!before) report.added++;
    else report[isDeepStrictEqual(before, store.players.get(id)) ? 'unchanged' : 'updated']++;
  }
  for (const { record } of archive.former_names) {
    const player = record.id_name && store.players.get(ids.player(record.id_name));
    if (player) store.formerNames.addPlayer(player.id_name, record.name);
  }
}
