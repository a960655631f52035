import { ApiError, badField } from '../../api/errors.ts';
import type { Career, PlayerRecord, SplitInput } from '../../api/records/player.ts';
import { playersNamedBy } from '../../api/rules/record-rules.ts';
import type { Store } from '../db/store.ts';
import { renamePlayers } from '../history/named-players.ts';
import { remember } from '../history/remember.ts';
import { putMatch } from '../history/match-rules.ts';
import { moveRanks } from '../rankings/players.ts';
import { playerAt, vacatePlaces } from './delete.ts';
import { savePlayer } from './save.ts';

/** All that a split can move, newest first. */
export function careerOf(store: Store, idName: string): Career {
  playerAt(store, idName);
  const played = Map.groupBy(store.matches.ofPlayer(idName), ({ tourn_id }) => tourn_id);
  const tournaments = store.tournaments.all().map(({ tourn_id, name, end_date, draws }) => ({
    tourn_id,
    name,
    end_date,
    is_placed: Object.values(draws).flatMap(playersNamedBy).includes(idName),
    matches: (played.get(tourn_id) ?? []).map((match) => ({
      id: match.id,
      round: match.rndName,
      opponent: match.id_name_one === idName ? match.name_two : match.name_one,
    })),
  }));
  const ranks = store.rankings.naming(idName).map(({ date, entries }) => ({
    date,
    rank: entries.find(({ id_name }) => id_name === idName)!.rank,
  }));
  return {
    tournaments: tournaments
      .filter(({ is_placed, matches }) => is_placed || matches.length > 0)
      .sort((a, b) => b.end_date.localeCompare(a.end_date)),
    ranks: ranks.reverse(),
  };
}

/** A tournament goes whole, with its place in the draw and its trash, if all of its matches are chosen. */
function choose(
  store: Store,
  { id_name, name }: PlayerRecord,
  input: SplitInput,
): { tournaments: number[]; matches: Set<number> } {
  const career = careerOf(store, id_name);
  const own = {
    tournaments: career.tournaments.map(({ tourn_id }) => tourn_id),
    matches: career.tournaments.flatMap(({ matches }) => matches.map(({ id }) => id)),
    rankings: career.ranks.map(({ date }) => date),
  };
  for (const field of ['tournaments', 'matches', 'rankings'] as const) {
    const [stray] = new Set<string | number>(input[field]).difference(
      new Set(own[field] as unknown[]),
    );
    if (stray === undefined) continue;
    const message = `Something that you chose is no longer ${name}’s, perhaps after another split. Choose again.`;
    throw badField(field, message, `"${id_name}" is not in ${stray}, which ${field} names.`);
  }

  const [tournaments, matches] = [new Set(input.tournaments), new Set(input.matches)];
  for (const { tourn_id, name: title, is_placed, matches: played } of career.tournaments) {
    const count = played.filter(({ id }) => matches.has(id)).length;
    if (count > 0 && count === played.length) tournaments.add(tourn_id);
    if (tournaments.has(tourn_id)) for (const { id } of played) matches.add(id);
    else if (count > 0 && is_placed) {
      const message = `${name} has one place in the draw of ${title}, so choose all of its matches or none.`;
      throw new ApiError('clash', message);
    }
  }
  if (tournaments.size + matches.size + input.rankings.length === 0) {
    throw badField('tournaments', 'Choose at least one tournament, match or ranking list to move.');
  }
  for (const { id, tourn_id, id_name_one, id_name_two } of store.matches.inTrash()) {
    if (tournaments.has(tourn_id) && [id_name_one, id_name_two].includes(id_name)) matches.add(id);
  }
  return { tournaments: [...tournaments], matches };
}

/** With its pick, write-up, statements, hidden facts and note. */
function moveMatch(store: Store, id: number, from: string, to: string, siteUrl?: string): void {
  const { rows, statements, hiddenFacts } = store;
  const rename = (idName: string): string => (idName === from ? to : idName);
  const match = rows.get('matches', { id })!;
  putMatch(store, renamePlayers('matches', match, rename, siteUrl), match);
  const note = rows.get('notes', { match_id: id });
  if (note) rows.put('notes', renamePlayers('notes', note, rename, siteUrl));
  statements.changeSubject(from, to, id);
  hiddenFacts.changeSubject(from, to, id);
}

/** Makes a second player of the same name, and gives her the chosen part of the first one's career. */
export function splitPlayer(
  store: Store,
  idName: string,
  input: SplitInput,
  siteUrl?: string,
): PlayerRecord {
  const first = playerAt(store, idName);
  const { tournaments, matches } = choose(store, first, input);
  const { name, gender } = first;
  return remember(store, 'split', `${name} split in two`, () => {
    const second = savePlayer(store, { name, gender, country: input.country }).record;
    for (const id of matches) moveMatch(store, id, idName, second.id_name, siteUrl);
    vacatePlaces(store, idName, second.id_name, tournaments);
    moveRanks(store, second, first, input.rankings);
    return { second, added: 1, updated: matches.size };
  }).second;
}
