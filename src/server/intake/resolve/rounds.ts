import type { MatchRecord } from '../../../api/records/match.ts';
import { formatOfDraw } from '../../../api/rules/record-rules.ts';
import type {
  DrawInput,
  TournamentInput,
  TournamentRecord,
} from '../../../api/records/tournament.ts';
import { BOX_LEAGUE, isFormatCode, type FormatCode } from '../../../squash/rules/formats.ts';
import {
  inferFormat,
  inferGroups,
  inferKnockout,
  roundInFormat,
  type Meeting,
} from '../../../squash/rules/infer-format.ts';
import { DRAW_NAMES, type DrawName } from '../../../squash/model.ts';
import { playersLeftIn, readRound } from '../../../squash/rules/rounds.ts';
import type { Store } from '../../db/store.ts';
import type { MatchKey } from '../../matches/table.ts';
import type { ResolvedMatch } from '../plan/planned-rows.ts';
import { forEveryRow, RowFault } from '../rows/refusal.ts';
import { savePlan } from './save-plan.ts';
import { tierWarning } from './tiers.ts';
import { chosenIdsFirst, type TournamentPlan } from './tournaments.ts';
import { setByVenueClock, zoneWarning } from './venue-clock.ts';

const roundNumber = (round: string): number => Number(/^Round (\d)$/.exec(round)?.[1] ?? 0);

function knownFormat(
  plan: TournamentPlan,
  draw: DrawName,
  stored: MatchRecord[],
): FormatCode | undefined {
  const own = plan.stored?.draws[draw]?.format;
  const isInUse = stored.some((match) => match.draw === draw && roundNumber(match.rndName) > 0);
  const isStated =
    Boolean(plan.stored?.draws[draw]?.places) || !plan.inferred.has(own ? draw : 'tFormat');
  return isInUse || isStated ? plan.stored && formatOfDraw(plan.stored, draw) : undefined;
}

/** The draw starts with its widest such round, or with the numbered rounds before that. */
function impliedFormat(rounds: string[]): FormatCode {
  const size =
    Math.max(...rounds.map((round) => playersLeftIn(round) ?? 0)) *
    2 ** Math.max(...rounds.map(roundNumber));
  const code = String(size);
  return isFormatCode(code) ? code : '128';
}

/** Gives rounds such as "Last 16" their names, which depend on the size of the draw. */
function nameLastRounds(
  plan: TournamentPlan,
  stored: MatchRecord[],
  matches: ResolvedMatch[],
): void {
  for (const draw of DRAW_NAMES) {
    const rows = matches.filter((match) => match.draw === draw);
    const rounds = [...new Set(rows.map(({ round }) => round))];
    const unnamed = rounds.filter((round) => playersLeftIn(round));
    if (unnamed.length === 0) continue;
    const format =
      rows.find(({ row }) => row.tournament.format)?.row.tournament.format ??
      knownFormat(plan, draw, stored) ??
      impliedFormat(rounds);
    for (const match of rows.filter(({ round }) => unnamed.includes(round))) {
      const name = readRound(match.round, format);
      if (!name) {
        throw new RowFault(
          `The ${draw}'s draw has format ${format}, with no round "${match.round}" (line ${match.line}). Correct the round or the draw's size.`,
        );
      }
      match.round = name;
      match.row.tournament.format ??= format;
    }
  }
}

/** Every match of a draw once, be it stored, in the file or both. */
function meetingsOf(
  stored: MatchRecord[],
  rows: ResolvedMatch[],
  poolsAreRounds: boolean,
): Meeting[] {
  const meetings: Meeting[] = [
    ...stored.map((match): Meeting => ({
      round: match.rndName,
      playerIds: [match.id_name_one, match.id_name_two],
    })),
    ...rows.map(({ round, entrants: [one, two] }): Meeting => ({
      round: poolsAreRounds ? roundInFormat(round, BOX_LEAGUE) : round,
      playerIds: [one.player.id_name, two.player.id_name],
    })),
  ];
  const key = ({ round, playerIds }: Meeting): string => `${round} ${playerIds.toSorted().join()}`;
  return [...new Map(meetings.map((meeting) => [key(meeting), meeting])).values()];
}

function statedFormat(rows: ResolvedMatch[]): FormatCode | undefined {
  const [format, other] = new Set(rows.flatMap(({ row }) => row.tournament.format ?? []));
  if (!other) return format;
  throw new RowFault(`The draw's size is given as both ${format} and ${other}. Keep one.`);
}

function settleDraw(
  plan: TournamentPlan,
  draw: DrawName,
  stored: MatchRecord[],
  rows: ResolvedMatch[],
): DrawInput {
  const before = plan.stored?.draws[draw];
  const formatBefore = plan.stored && formatOfDraw(plan.stored, draw);
  const stated = statedFormat(rows);
  const mayInfer = !stated && !before?.places && plan.inferred.has(before ? draw : 'tFormat');
  const wasBoxLeague = formatBefore === BOX_LEAGUE && stored.length > 0;
  const meetings = meetingsOf(stored, rows, wasBoxLeague);
  // Stored pool rounds keep their names, which a box league would not know.
  const infer = stored.some(({ rndName }) => rndName.startsWith('Pool'))
    ? inferKnockout
    : inferFormat;
  const format = mayInfer && !wasBoxLeague ? infer(meetings) : (stated ?? formatBefore);
  plan.inferred[mayInfer ? 'add' : 'delete'](draw);

  if (format !== BOX_LEAGUE || before?.groups.length) return { format };
  const groups = inferGroups(meetings).map(({ name, playerIds }) => ({ name, players: playerIds }));
  return { format, groups };
}

/** The formats of a tournament's draws: as the file or the owner stated them, else inferred. */
function settleFormats(
  plan: TournamentPlan,
  stored: MatchRecord[],
  rows: ResolvedMatch[],
): TournamentInput {
  const draws: Partial<Record<DrawName, DrawInput>> = {};
  for (const draw of DRAW_NAMES) {
    const inDraw = (match: { draw: DrawName }): boolean => match.draw === draw;
    const before = plan.stored?.draws[draw];
    if (rows.some(inDraw)) {
      draws[draw] = settleDraw(plan, draw, stored.filter(inDraw), rows.filter(inDraw));
    } else if (before) {
      draws[draw] = { format: before.format };
    } else if (plan.stored && stored.some(inDraw) && plan.inferred.has('tFormat')) {
      draws[draw] = { format: plan.stored.tFormat };
    }
  }
  const tFormat = plan.inferred.has('tFormat') ? (draws.men ?? draws.women)?.format : undefined;
  return { tFormat, draws };
}

export interface PlacedMatch {
  line: number;
  match: ResolvedMatch;
  key: MatchKey;
  /** About its tournament, and given with the first of its rows. */
  warning: string | undefined;
}

function place(match: ResolvedMatch, tournament: TournamentRecord, warning?: string): PlacedMatch {
  const { line, round, draw, entrants } = match;
  const key = {
    tourn_id: tournament.tourn_id,
    draw,
    rndName: roundInFormat(round, formatOfDraw(tournament, draw)),
    id_name_one: entrants[0].player.id_name,
    id_name_two: entrants[1].player.id_name,
  };
  return { line, match, key, warning };
}

/** Saves each tournament once, when all of its rows are known. */
export function placeInTournaments(store: Store, matches: ResolvedMatch[]): PlacedMatch[] {
  forEveryRow(matches, setByVenueClock);
  const events = [...Map.groupBy(matches, ({ plan }) => plan)].map(([plan, rows]) => ({
    line: rows[0]?.line ?? 1,
    plan,
    rows,
  }));
  return forEveryRow(chosenIdsFirst(events), ({ plan, rows }) => {
    const stored = plan.stored ? store.matches.ofTournament(plan.stored.tourn_id) : [];
    nameLastRounds(plan, stored, rows);
    for (const { draw, row } of rows) plan.takeDrawTier(draw, row.tier);
    const record = savePlan(store, plan, plan.described, () => settleFormats(plan, stored, rows));
    const tiers = plan.described ? [] : rows.map(({ row }) => row.tier);
    const warning = [zoneWarning(record), tierWarning(record, tiers)].filter(Boolean).join(' ');
    return rows.map((match, index) => place(match, record, index === 0 ? warning : undefined));
  }).flat();
}
