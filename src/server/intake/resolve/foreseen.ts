import { textsAfterSave } from '../../../api/fields/field.ts';
import { MATCH_FIELDS, MATCH_TEXTS, type MatchText } from '../../../api/fields/match.ts';
import type { MatchRecord } from '../../../api/records/match.ts';
import { formatOfDraw } from '../../../api/rules/record-rules.ts';
import { toMatch, toTournament } from '../../../api/to-model.ts';
import type { TournamentRecord } from '../../../api/records/tournament.ts';
import { drawTree, playerIn } from '../../../squash/draws/bracket/draw-tree.ts';
import { DRAW_NAMES } from '../../../squash/model.ts';
import type { TournamentContext, ResolvedLine } from './resolve-match.ts';

/** A fixture that is not stored yet has an id below 0. */
export const isForeseen = ({ id }: MatchRecord): boolean => id < 0;

const UNPLAYED = {
  ...textsAfterSave<MatchText, MatchRecord>(MATCH_FIELDS, MATCH_TEXTS, {}, undefined),
  rank_one: null,
  rank_two: null,
  country_one: null,
  country_two: null,
  date_known: 'event',
  schedule: 'scheduled',
  result: null,
  pick: null,
  pick_log: null,
  summaryExists: 0,
  written_at: null,
  draft: false,
  publish_at: null,
  from_draw: true,
  name_one: '',
  name_two: '',
  version: 0,
  url: '',
} as const;

/** The pairings of the stored draws that have both their players, and no match. */
function fixturesDue(tournament: TournamentRecord, matches: MatchRecord[]): MatchRecord[] {
  const { draws } = toTournament(tournament);
  let id = -matches.length;
  return DRAW_NAMES.flatMap((draw) => {
    const places = draws[draw]?.places;
    if (!places) return [];
    const played = matches.filter((match) => match.draw === draw).map((match) => toMatch(match));
    return drawTree(places, played, formatOfDraw(tournament, draw)).flatMap(({ name, pairings }) =>
      pairings.flatMap(({ sides, match }): MatchRecord[] => {
        const [one, two] = sides.map(playerIn);
        if (match || !one || !two) return [];
        return [
          {
            ...UNPLAYED,
            ...{ id: --id, tourn_id: tournament.tourn_id, draw, rndName: name },
            ...{ id_name_one: one.playerId, seed_one: one.seed },
            ...{ id_name_two: two.playerId, seed_two: two.seed },
            date_time: `${tournament.end_date} 00:00:00`,
          },
        ];
      }),
    );
  });
}

const pairingOf = ({ rndName, id_name_one, id_name_two }: MatchRecord): string =>
  [rndName, ...[id_name_one, id_name_two].sort()].join();

function withResults(matches: MatchRecord[], lines: ResolvedLine[]): MatchRecord[] {
  const winners = new Map(
    lines.flatMap(({ stored, players, winner }) => {
      const player = winner === undefined ? undefined : players[winner];
      return stored && typeof player === 'object' ? [[stored.id, player.id_name]] : [];
    }),
  );
  return matches.map((match): MatchRecord => {
    const winner = winners.get(match.id);
    if (!winner) return match;
    const result = { winner, score: '', minutes: null, status: 'played' } as const;
    return { ...match, schedule: 'scheduled', result };
  });
}

/**
 * Adds the fixtures that a text's own results will make, round after round, so that its other
 * lines find theirs as if each round had been pasted in turn.
 */
export function withForeseenFixtures(
  context: TournamentContext,
  settle: (context: TournamentContext) => ResolvedLine[],
): TournamentContext {
  const { tournament, matches } = context;
  if (!DRAW_NAMES.some((draw) => tournament.draws[draw]?.places)) return context;
  const lines = settle(context);
  if (lines.every(({ stored }) => stored)) return context;
  const known = new Set(matches.map(pairingOf));
  const due = fixturesDue(tournament, withResults(matches, lines)).filter(
    (match) => !known.has(pairingOf(match)),
  );
  return due.length > 0
    ? withForeseenFixtures({ ...context, matches: [...matches, ...due] }, settle)
    : context;
}
