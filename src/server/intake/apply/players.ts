import type { ImportReport } from '../../../api/records/import.ts';
import type { PlayerRecord } from '../../../api/records/player.ts';
import { drawOfGender, genderOfDraw } from '../../../api/rules/record-rules.ts';
import type { NameResolver } from '../../../squash/players/name-resolver.ts';
import { nameKey } from '../../../squash/players/names.ts';
import { strayWordsIn } from '../../../squash/players/stray-words.ts';
import type { Store } from '../../db/store.ts';
import { savePlayer } from '../../players/save.ts';
import { oddName } from '../plan/checks/odd-names.ts';
import type { Plan } from '../plan/plan.ts';
import { resolverOf } from '../resolve/players.ts';
import { nowCalled, RenamedPlayers } from '../resolve/renamed-players.ts';
import type { IncomingPlayer } from '../rows/incoming.ts';
import { forEveryRow, missing, RowFault } from '../rows/refusal.ts';
import { emptyReport } from './report.ts';

function storedPlayer(
  store: Store,
  names: NameResolver<PlayerRecord>,
  row: IncomingPlayer,
): PlayerRecord | undefined {
  if (row.idName) return store.players.get(row.idName);
  const fitting = [
    ...new Set(
      [row.name, ...row.aliases].flatMap((name) => names.named(name).map(({ id_name }) => id_name)),
    ),
  ]
    .flatMap((id) => store.players.get(id) ?? [])
    .filter((player) => !row.draw || drawOfGender(player.gender) === row.draw);
  if (fitting.length <= 1) return fitting[0];
  const choices = fitting.map(({ name, country }) => (country ? `${name} (${country})` : name));
  throw new RowFault(
    `"${row.name}" fits more than one player: ${choices.join(' and ')}. Leave this row out, and edit the right one under Players.`,
  );
}

/** Only a row with an id_name renames a player, never back to a former name, and no row takes an alias away. */
export function applyPlayers({ store, questions }: Plan, rows: IncomingPlayer[]): ImportReport {
  const report = emptyReport();
  const names = resolverOf(store.players.all());
  const renamed = new RenamedPlayers(store);
  const lines = new Map<string, number>();

  forEveryRow(rows, (row) => {
    const present = renamed.find(row, row.draw);
    const stored = present ? store.players.get(present.id_name) : storedPlayer(store, names, row);
    const stray = !stored && !row.idName && strayWordsIn(row.name, true);
    if (stray) questions.confirm(oddName(row, row.name, stray));
    const storedDraw = stored && drawOfGender(stored.gender);
    const draw =
      row.draw ??
      storedDraw ??
      missing('gender', 'Write male or female, or choose a draw for the whole file.');
    if (storedDraw && storedDraw !== draw)
      throw new RowFault(
        `${stored.name} is listed among the ${storedDraw}. Correct this row's gender or its player.`,
      );
    const isOldName = present !== undefined || (stored && renamed.gaveUp(stored, row.name));
    const name = stored && (!row.idName || isOldName) ? stored.name : row.name;
    if (isOldName) report.problems.push({ line: row.line, message: nowCalled(row.name, name) });
    const spellings = (isOldName ? [] : [row.name, stored?.name ?? name]).filter(
      (each) => nameKey(each) !== nameKey(name),
    );
    const { record, change } = savePlayer(store, {
      id_name: stored?.id_name ?? row.idName,
      name,
      gender: genderOfDraw(draw),
      country: row.country,
      ...row.biography,
      aliases: [...(stored?.aliases ?? []), ...row.aliases, ...spellings].filter(
        (each) => each !== name,
      ),
    });
    names.add(record);
    report[change]++;
    const earlier = lines.get(record.id_name);
    if (earlier)
      report.problems.push({ line: row.line, message: `Line ${earlier} is the same player.` });
    lines.set(record.id_name, row.line);
  });
  return report;
}
