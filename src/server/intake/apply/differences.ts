import { TOURNAMENT_FIELDS, TOURNAMENT_TEXTS } from '../../../api/fields/tournament.ts';
import { MATCH_FIELDS, MATCH_TEXTS } from '../../../api/fields/match.ts';
import type { PlaceRecord } from '../../../api/records/draw.ts';
import type { Difference } from '../../../api/records/import.ts';
import type { MatchRecord } from '../../../api/records/match.ts';
import type { PlayerRecord } from '../../../api/records/player.ts';
import { dateParts } from '../../../api/rules/record-rules.ts';
import type { TournamentRecord } from '../../../api/records/tournament.ts';
import { BOX_LEAGUE, type FormatCode } from '../../../squash/rules/formats.ts';
import { DRAW_NAMES } from '../../../squash/model.ts';
import { DRAW_TITLES } from '../../../squash/text/wording.ts';

/** A record as the owner would tell it, by the label of each part. */
export type Account = Record<string, string | number | null | undefined>;

type NameOf = (idName: string) => string | undefined;

const EXCERPT_LENGTH = 120;
const LEAD_IN = 30;
const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });

export const dayInWords = (day: string | null): string => (day ? DAY.format(new Date(day)) : '');

/** Long texts are cut to where they first differ. */
function excerpts(before: string, after: string): string[] {
  const texts = [before, after];
  if (texts.every(({ length }) => length <= EXCERPT_LENGTH)) return texts;
  let same = 0;
  while (before[same] === after[same]) same++;
  const start = Math.max(0, same - LEAD_IN);
  const end = start + EXCERPT_LENGTH;
  return texts.map((text) =>
    `${start > 0 ? '…' : ''}${text.slice(start, end)}${text.length > end ? '…' : ''}`.toWellFormed(),
  );
}

export function differences(before: Account, after: Account): Difference[] {
  return Object.keys({ ...before, ...after }).flatMap((label) => {
    const [was, is] = [String(before[label] ?? ''), String(after[label] ?? '')];
    if (was === is) return [];
    const [old = '', now = ''] = excerpts(was, is);
    return [{ label, old, new: now }];
  });
}

export function winnerName(match: MatchRecord): string | undefined {
  if (!match.result) return undefined;
  return match.result.winner === match.id_name_one ? match.name_one : match.name_two;
}

export function matchAccount(match: MatchRecord): Account {
  const { result, publish_at } = match;
  const { day, exactTime } = dateParts(match);
  const sides = (['one', 'two'] as const).flatMap((side) =>
    (['seed', 'rank', 'country'] as const).map(
      (part) => [`${match[`name_${side}`]}’s ${part}`, match[`${part}_${side}`]] as const,
    ),
  );
  const { Court, Source, ...written }: Account = Object.fromEntries(
    MATCH_TEXTS.map((name) => [MATCH_FIELDS[name].label, match[name]]),
  );
  return {
    Winner: winnerName(match),
    Score: result?.score,
    Minutes: result?.minutes,
    Ending: result?.status === 'played' ? '' : result?.status,
    Day: dayInWords(day),
    Time: exactTime?.replace(/:00$/, ''),
    Court,
    Schedule: match.schedule,
    ...Object.fromEntries(sides),
    ...written,
    State: match.draft ? 'draft' : 'published',
    'Goes out': publish_at && `${dayInWords(publish_at)}, ${publish_at.slice(11, 16)} UTC`,
    Source,
  };
}

/** All that an update gives or takes away. Of a new match, only how it ended and when it is. */
export function matchDifferences(
  before: MatchRecord | undefined,
  after: MatchRecord,
): Difference[] {
  if (before) return differences(matchAccount(before), matchAccount(after));
  const { Winner, Score, Ending, Day, Time } = matchAccount(after);
  return differences({}, { Winner, Score, Ending, Day, Time });
}

export function playerAccount(player: PlayerRecord, nameOf: NameOf): Account {
  return {
    Name: player.name,
    Country: player.country,
    Born: dayInWords(player.born ?? null),
    Height: player.height_cm && `${player.height_cm} cm`,
    Hand: player.hand,
    Style: player.style,
    Wikipedia: player.wikipedia_url,
    'Other spellings': player.aliases.join('; '),
    'Earlier records': player.earlier_records
      .map((record) => ({ ...record, ...record.whole }))
      .map(({ opponent, wins, losses }) => `${wins}-${losses} against ${nameOf(opponent)}`)
      .join('; '),
  };
}

const formatInWords = (format: FormatCode): string =>
  format === BOX_LEAGUE ? 'two groups of four' : `${format} players`;

function placeInWords(place: PlaceRecord, nameOf: NameOf): string {
  if (place === null || place === 'bye') return place ?? 'open';
  return `${nameOf(place.id_name)}${place.seed ? ` [${place.seed}]` : ''}`;
}

export function tournamentAccount(tournament: TournamentRecord, nameOf: NameOf): Account {
  const account: Account = {
    City: tournament.city,
    Country: tournament.country,
    'First day': dayInWords(tournament.start_date),
    'Last day': dayInWords(tournament.end_date),
    'Time zone': tournament.time_zone,
    Format: formatInWords(tournament.tFormat),
    'Sudden death': tournament.sudden_death ? 'yes' : 'no',
    Tier: tournament.tier,
    'Prize money': tournament.prize_money,
    Venue: tournament.venue,
    Holders: Object.values(tournament.holders ?? {}).join('; '),
    'Where to watch': tournament.watch_url,
    Source: tournament.source_url,
    // Any other text comes after these, which keep their places.
    ...Object.fromEntries(
      TOURNAMENT_TEXTS.map((name) => [TOURNAMENT_FIELDS[name].label, tournament[name]]),
    ),
  };
  for (const name of DRAW_NAMES) {
    account[`${DRAW_TITLES[name]} tier`] = tournament.draw_tiers?.[name];
    const draw = tournament.draws[name];
    if (!draw) continue;
    account[`${DRAW_TITLES[name]} draw`] = formatInWords(draw.format);
    for (const [index, place] of (draw.places ?? []).entries()) {
      account[`${DRAW_TITLES[name]} place ${index + 1}`] = placeInWords(place, nameOf);
    }
    for (const group of draw.groups) {
      account[`${DRAW_TITLES[name]} group ${group.name}`] = group.players.map(nameOf).join(', ');
    }
    for (const [round, games] of Object.entries(draw.best_of)) {
      account[`${DRAW_TITLES[name]} ${round}`] = `best of ${games}`;
    }
  }
  return account;
}
