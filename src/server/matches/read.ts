import { ApiError, noLongerThere } from '../../api/errors.ts';
import type { MatchRecord, MatchWithChance } from '../../api/records/match.ts';
import { matchForVisitors } from '../../api/rules/record-rules.ts';
import { toMatch } from '../../api/to-model.ts';
import { playerName, type Archive } from '../../squash/archive.ts';
import { forecastOf } from '../../squash/forecast/index.ts';
import { explainForecast } from '../../squash/forecast/why/explain.ts';
import { verdictInWords } from '../../squash/forecast/why/in-words.ts';
import type { Store } from '../db/store.ts';

/** To a visitor, a private draft is as missing as a match that never was. */
export function visibleMatch(
  store: Store,
  id: number,
  isOwner: boolean,
  field?: string,
): MatchRecord {
  const match = store.matches.get(id);
  const seen = match && !isOwner ? matchForVisitors(match) : match;
  if (seen) return seen;
  throw new ApiError('not_found', noLongerThere('match'), {
    field,
    forPrograms: `No match has the id ${id}.`,
  });
}

export const roundedChance = (chance: number): number => Number(chance.toFixed(6));

/** A match gets today's model's chance as it is read. A draft gets one too. */
export function withChance<Record extends MatchRecord>(
  archive: Archive,
  record: Record,
): Record & { chance_one: number } {
  const { chanceOne } = forecastOf(archive, archive.matches.get(record.id) ?? toMatch(record));
  return { ...record, chance_one: roundedChance(chanceOne) };
}

/** The snapshot does without the reasons, which pages work out for themselves. */
export function withChanceAndWhy(archive: Archive, record: MatchRecord): MatchWithChance {
  const why = explainForecast(archive, archive.matches.get(record.id) ?? toMatch(record));
  const { results = 0, standing = 0, timeAway = 0 } = why?.points ?? {};
  return {
    ...withChance(archive, record),
    chance_why: {
      favourite: why?.favouriteId ?? null,
      points: { results, seed_or_ranking: standing, time_away: timeAway },
      against_head_to_head: why?.againstHeadToHead ?? null,
      against_seeding: why?.isAgainstSeeding ?? false,
      text: `The model ${verdictInWords(why, (id) => playerName(archive, id))}`,
    },
  };
}

export function matchTitle(store: Store, match: MatchRecord): string {
  const tournament = store.tournaments.get(match.tourn_id)?.name;
  return `${match.name_one} v ${match.name_two}, ${match.rndName}, ${tournament}`;
}
