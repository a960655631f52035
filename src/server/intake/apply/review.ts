import type { SavedRow } from '../plan/planned-rows.ts';
import { type Side, winnersScore } from '../rows/incoming.ts';
import type { PastedMatch, PastedPlayer } from '../../../api/records/paste.ts';
import { dateParts } from '../../../api/rules/record-rules.ts';
import { isForeseen } from '../resolve/foreseen.ts';
import { dayOf, type PastedLine } from '../resolve/pasted-rows.ts';
import type { PlayerDirectory } from '../resolve/players.ts';
import type { TournamentContext } from '../resolve/resolve-match.ts';
import { matchDifferences } from './differences.ts';

const ACTIONS = { added: 'add', updated: 'update', unchanged: 'unchanged' } as const;

function describePlayer(
  line: PastedLine,
  side: Side,
  players: PlayerDirectory,
  saved?: SavedRow,
): PastedPlayer {
  const { name, seed = null, country = null } = line.read.entrants[side];
  const player = saved?.match.entrants[side].player ?? line.players[side];
  const written = line.read.writtenNames[side];
  if (typeof player !== 'object')
    return { name, written, id_name: null, state: player ?? 'in_doubt', seed, country };
  const isNew = players.isNew(player);
  const place = saved?.record.id_name_one === player.id_name ? 'one' : 'two';
  return {
    name: player.name,
    written,
    id_name: isNew ? null : player.id_name,
    state: isNew ? 'new' : 'known',
    seed: saved?.record[`seed_${place}`] ?? seed,
    country: saved?.record[`country_${place}`] ?? country,
  };
}

/** A line as the review shows it. One that was not saved is in doubt. */
export function describeLine(
  line: PastedLine,
  players: PlayerDirectory,
  givenDay?: string,
  saved?: SavedRow,
): PastedMatch {
  const { read, winner } = line;
  const { result } = read;
  const record = saved?.record;
  return {
    key: read.key,
    line: read.line,
    text: read.text ?? '',
    kind: result ? 'result' : 'fixture',
    action: saved ? ACTIONS[saved.change] : 'in_doubt',
    match_id: line.stored && !isForeseen(line.stored) ? line.stored.id : null,
    draw: line.draw ?? null,
    round: record?.rndName ?? line.round ?? null,
    date: dayOf(line, givenDay) ?? null,
    time: (record && dateParts(record).time) ?? read.time ?? null,
    court: record?.court ?? read.court ?? null,
    schedule: record?.schedule ?? read.schedule ?? 'scheduled',
    players: [describePlayer(line, 0, players, saved), describePlayer(line, 1, players, saved)],
    result:
      result && winner !== undefined
        ? {
            winner,
            score: winnersScore(result, winner),
            minutes: result.minutes ?? null,
            status: result.status ?? 'played',
          }
        : null,
    differences:
      saved && saved.change !== 'unchanged' ? matchDifferences(saved.before, saved.record) : [],
  };
}

/** What the owner should know about a line that was saved all the same. */
export function warningsAbout(
  line: PastedLine,
  context: TournamentContext,
  { record }: SavedRow,
): string[] {
  const { read, stored } = line;
  const warnings = [...(read.warnings ?? [])];
  if (record.schedule === 'postponed' && !read.schedule && !read.result) {
    warnings.push('This match stays postponed, as the line gives it no new day or time.');
  }
  if (read.time && record.date_known === 'event') {
    warnings.push(`The time ${read.time} was left out, as no date was given.`);
  }
  const { start_date, end_date } = context.tournament;
  const isOutside = read.day && (read.day > end_date || read.day < (start_date ?? ''));
  if (isOutside && !context.inferred.has('end_date')) {
    warnings.push(`${read.day} is outside the tournament's dates.`);
  }
  if (stored?.result && stored.result.winner !== record.result?.winner) {
    warnings.push('This changes the winner that was recorded.');
  }
  return warnings;
}
