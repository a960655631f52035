import type { SentInput } from '../../../api/call-types.ts';
import { badField } from '../../../api/errors.ts';
import type { DrawRecord, TournamentRecord } from '../../../api/records/tournament.ts';
import { BOX_LEAGUE, type FormatCode } from '../../../squash/rules/formats.ts';
import { DRAW_NAMES, type DrawName } from '../../../squash/model.ts';
import { roundOrder, roundsFor } from '../../../squash/rules/rounds.ts';

export interface DrawValues extends Omit<DrawRecord, 'format'> {
  /** Null follows the tournament's format. */
  format: FormatCode | null;
}

type TextName =
  | 'name'
  | 'city'
  | 'country'
  | 'start_date'
  | 'end_date'
  | 'time_zone'
  | 'watch_url'
  | 'tier'
  | 'level'
  | `draw_tiers.${DrawName}`
  | 'prize_money'
  | 'venue'
  | 'series'
  | `holders.${DrawName}`;

export interface TournamentValues extends Record<TextName, string>, Record<DrawName, DrawValues> {
  /** Empty until it is chosen: a wrong size would misname every round. */
  tFormat: FormatCode | '';
  sudden_death: boolean;
  request_id: string;
}

function drawValues(tournament: TournamentRecord | undefined, name: DrawName): DrawValues {
  const draw = tournament?.draws[name];
  if (!draw) return { format: null, groups: [], best_of: {} };
  return { ...draw, format: draw.format === tournament.tFormat ? null : draw.format };
}

export function tournamentValues(tournament: TournamentRecord | undefined): TournamentValues {
  return {
    name: tournament?.name ?? '',
    city: tournament?.city ?? '',
    country: tournament?.country ?? '',
    start_date: tournament?.start_date ?? '',
    end_date: tournament?.end_date ?? '',
    time_zone: tournament?.time_zone ?? '',
    watch_url: tournament?.watch_url ?? '',
    tier: tournament?.tier ?? '',
    level: tournament?.level ?? '',
    'draw_tiers.men': tournament?.draw_tiers?.men ?? '',
    'draw_tiers.women': tournament?.draw_tiers?.women ?? '',
    prize_money: tournament?.prize_money ?? '',
    venue: tournament?.venue ?? '',
    series: tournament?.inferred_series ? '' : (tournament?.series ?? ''),
    'holders.men': tournament?.holders?.men ?? '',
    'holders.women': tournament?.holders?.women ?? '',
    tFormat: tournament?.tFormat ?? '',
    sudden_death: tournament?.sudden_death ?? false,
    request_id: '',
    men: drawValues(tournament, 'men'),
    women: drawValues(tournament, 'women'),
  };
}

/** People type an address as they say it, without its https://. */
function withScheme(address: string): string {
  const typed = address.trim();
  return typed === '' || /^[a-z][a-z\d+-]*:/i.test(typed) ? typed : `https://${typed}`;
}

/** A place in a group holds a player's id, or this mark and a name that is only typed so far. */
const TYPED = '?';

export const typedPlace = (text: string): string => text && TYPED + text;

export function typedIn(place: string): string | null {
  return place.startsWith(TYPED) ? place.slice(TYPED.length) : null;
}

function chosenPlayers(draw: DrawName, { name, players }: DrawValues['groups'][number]): string[] {
  const typed = players.map((place) => typedIn(place)?.trim()).find(Boolean);
  if (!typed) return players.filter((place) => place && typedIn(place) === null);
  throw badField(
    `draws.${draw}.groups`,
    `${typed} is typed in the ${draw}’s ${name}, but not chosen. Choose or add the player, or clear the name.`,
  );
}

export function tournamentChanges(
  edits: Partial<TournamentValues>,
  stored: TournamentRecord | undefined,
): SentInput<'saveTournament'> {
  const {
    men,
    women,
    watch_url,
    'holders.men': man,
    'holders.women': woman,
    'draw_tiers.men': mensTier,
    'draw_tiers.women': womensTier,
    ...plain
  } = edits;
  const draws = DRAW_NAMES.flatMap((name) => {
    const draw = edits[name];
    if (!draw) return [];
    const groups = draw.groups
      .map((group) => ({ ...group, players: chosenPlayers(name, group) }))
      .filter(({ players }) => players.length > 0);
    return [[name, { ...draw, groups }]];
  });
  return {
    ...plain,
    tFormat: plain.tFormat || undefined,
    tourn_id: stored?.tourn_id,
    watch_url: watch_url && withScheme(watch_url),
    draw_tiers: { men: mensTier, women: womensTier },
    holders: { men: man, women: woman },
    draws: Object.fromEntries(draws),
  };
}

/** The format's rounds and any other whose length is stated, in order of play. */
export function roundsToSet(draw: DrawValues, format: FormatCode): string[] {
  const rounds = new Set([...roundsFor(format), ...Object.keys(draw.best_of)]);
  return [...rounds].sort((a, b) => roundOrder(a) - roundOrder(b));
}

export function withBestOf(draw: DrawValues, round: string, chosen: string): DrawValues {
  const { [round]: _before, ...others } = draw.best_of;
  return { ...draw, best_of: chosen ? { ...others, [round]: Number(chosen) as 3 | 5 } : others };
}

/** A box league always offers its two groups; another format shows only those it has. */
export function groupsToSet({ groups }: DrawValues, format: FormatCode): DrawValues['groups'] {
  if (format !== BOX_LEAGUE) return groups;
  const missing = ['A', 'B']
    .filter((letter) => !groups.some(({ name }) => name.endsWith(letter)))
    .map((letter) => ({ name: `Group ${letter}`, players: [] }));
  const offered = [...groups, ...missing].slice(0, Math.max(2, groups.length));
  return offered.sort((a, b) => a.name.slice(-1).localeCompare(b.name.slice(-1)));
}
