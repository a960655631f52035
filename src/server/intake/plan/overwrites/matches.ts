import type { MatchRecord, ResultRecord } from '../../../../api/records/match.ts';
import type { TournamentRecord } from '../../../../api/records/tournament.ts';
import { formatOfDraw, placedPlayers, playerIn } from '../../../../api/rules/record-rules.ts';
import type { DrawName } from '../../../../squash/model.ts';
import type { FormatCode } from '../../../../squash/rules/formats.ts';
import { roundInFormat } from '../../../../squash/rules/infer-format.ts';
import { isCountOf } from '../../../../squash/rules/score.ts';
import { stageOf } from '../../../../squash/rules/stages.ts';
import { playersOf, survey } from '../../../draws/survey.ts';
import { bySide, resolveMatch, type TournamentContext } from '../../resolve/resolve-match.ts';
import { Names } from '../../resolve/names.ts';
import type { IncomingEntrant, IncomingMatch, IncomingResult } from '../../rows/incoming.ts';
import { forEveryRow } from '../../rows/refusal.ts';
import { indexOfMatches } from '../checks/checked-draws.ts';
import { loserPlaysOn } from '../checks/loser-plays-on.ts';
import { pairInTwoRounds } from '../checks/pair-in-two-rounds.ts';
import { twiceInARound } from '../checks/twice-in-a-round.ts';
import type { Plan } from '../plan.ts';
import { alignGroupRounds } from './group-rounds.ts';
import { seedToSave, type MayOverwrite } from './overwrite.ts';

/** An article's match as it would be stored. A player who is new has an id that nobody has. */
type Claim = Pick<
  MatchRecord,
  'rndName' | 'result' | `${'id_name' | 'name' | 'seed'}_${'one' | 'two'}`
>;

const idOf = ({ idName, name }: IncomingEntrant): string => idName ?? `new ${name}`;

function claimOf({ round = '', entrants: [one, two], result }: IncomingMatch): Claim {
  const { winner, score = '', status = 'played' } = result ?? {};
  return {
    rndName: round,
    ...{ id_name_one: idOf(one), name_one: one.name, seed_one: one.seed ?? null },
    ...{ id_name_two: idOf(two), name_two: two.name, seed_two: two.seed ?? null },
    result: result
      ? { winner: idOf(winner === 0 ? one : two), score, status, minutes: null }
      : null,
  };
}

function inWords(match: Claim & { schedule?: string }): string {
  const { name_one, name_two, result, rndName } = match;
  if (match.schedule === 'cancelled') return `${name_one} v ${name_two} (${rndName}) as cancelled`;
  if (!result) return `${name_one} v ${name_two} (${rndName})`;
  const names = [name_one, name_two];
  if (result.winner !== match.id_name_one) names.reverse();
  const ending = result.status === 'played' ? '' : result.status;
  return `${names.join(' beating ')} (${[rndName, result.score, ending].filter(Boolean).join(', ')})`;
}

/** Whether both could be true. Either may say less, as "3-1" does beside the points. */
function agrees(stored: ResultRecord, winner: string, { score, status }: IncomingResult): boolean {
  if (stored.winner !== winner || (status && status !== stored.status)) return false;
  if (!score || !stored.score || score === stored.score) return true;
  return isCountOf(score, stored.score) || isCountOf(stored.score, score);
}

/** Whether the sport allows both, as far as who plays whom and when. */
function canBothStand(stored: MatchRecord, theirs: MatchRecord, format: FormatCode): boolean {
  const matches = [stored, theirs].map((record) => ({
    record,
    isNew: record === theirs,
    hasNewScore: false,
    games: [],
  }));
  const draw = { title: '', format, bestOf: {}, ...indexOfMatches(matches) };
  return [twiceInARound, pairInTwoRounds, loserPlaysOn].every(({ find }) => !find(draw).length);
}

/** A row of an article, with the stored match that it is about. */
export interface Filling {
  row: IncomingMatch;
  stored: MatchRecord | undefined;
}

/** What the owner has entered in one draw, with each result that has been overwritten so far. */
class StoredDraw {
  readonly format: FormatCode;
  readonly #rules: TournamentRecord['draws'][DrawName];
  readonly #hadPlaces: boolean;
  readonly #mayOverwrite: MayOverwrite;
  #matches: MatchRecord[];

  constructor(
    { tournament, matches }: TournamentContext,
    draw: DrawName,
    hadPlaces: boolean,
    mayOverwrite: MayOverwrite,
  ) {
    this.format = formatOfDraw(tournament, draw);
    this.#rules = tournament.draws[draw];
    this.#hadPlaces = hadPlaces;
    this.#mayOverwrite = mayOverwrite;
    this.#matches = matches.filter((each) => each.draw === draw);
  }

  /** Two of a group meet once, so theirs is found in whichever round it is. */
  meeting(ids: string[], round: string, isInGroup: boolean): MatchRecord | undefined {
    return this.#matches.find(
      (each) =>
        playersOf(each).every((id) => ids.includes(id)) &&
        (isInGroup ? stageOf(each.rndName, this.format) === 'groups' : each.rndName === round),
    );
  }

  /** The row without whatever the owner keeps, or undefined if that is the whole match. */
  fill(row: IncomingMatch, stored: MatchRecord | undefined): IncomingMatch | undefined {
    const claim = claimOf(row);
    const { line, result } = row;
    const ask = (yours: string, mayBeMisspelt = false): boolean =>
      this.#mayOverwrite({ line, of: 'result', yours, theirs: inWords(claim), mayBeMisspelt });
    const isDisputed =
      result &&
      claim.result &&
      stored &&
      (stored.schedule === 'cancelled' ||
        (stored.result && !agrees(stored.result, claim.result.winner, result)));
    const isNews = !stored || (claim.result && !stored.result);
    const contrary = isNews ? this.#contrary(claim, stored) : undefined;
    const outsider = stored ? undefined : this.#outsider(claim);
    let isTaken = true;
    if (isDisputed) isTaken = ask(inWords(stored));
    else if (contrary) isTaken = ask(inWords(contrary), contrary.rndName === claim.rndName);
    else if (outsider) isTaken = ask(`a draw without ${outsider}`, true);
    if (!isTaken && !stored) return undefined;
    if (isTaken && stored && claim.result) {
      const after = { ...stored, result: claim.result };
      this.#matches = this.#matches.map((each) => (each === stored ? after : each));
    }

    const entrants = bySide((side): IncomingEntrant => {
      const given = row.entrants[side];
      const id = idOf(given);
      const own = stored && (stored.id_name_one === id ? 'one' : 'two');
      const seed = (own && stored[`seed_${own}`]) ?? this.#seedInDraw(id, claim.rndName);
      return {
        ...given,
        seed: seedToSave(this.#mayOverwrite, line, given.name, seed, given.seed),
        country: own && stored[`country_${own}`] ? undefined : given.country,
      };
    });
    const isOverwritten = isDisputed && isTaken;
    return {
      ...row,
      entrants,
      result: isTaken ? result : undefined,
      source_url: isTaken && (isOverwritten || !stored?.source_url) ? row.source_url : undefined,
      ...(isOverwritten && stored.schedule === 'cancelled' && { schedule: 'scheduled' }),
    };
  }

  #seedInDraw(id: string, round: string): string | undefined {
    if (!this.#hadPlaces || stageOf(round, this.format) !== 'main') return undefined;
    return this.#rules?.places?.map(playerIn).find((each) => each?.id_name === id)?.seed;
  }

  /** A fixture that the draw made and no longer leads to is about to go, and disputes nothing. */
  #contrary(claim: Claim, stored: MatchRecord | undefined): MatchRecord | undefined {
    const contrary = this.#matches.filter(
      (each) =>
        each !== stored &&
        each.schedule !== 'cancelled' &&
        playersOf(each).some((id) => playersOf(claim).includes(id)) &&
        !canBothStand(each, { ...each, ...claim }, this.format),
    );
    const places = contrary.length > 0 && this.#rules?.places;
    const strays = places ? survey(places, this.format, this.#matches).strays : [];
    return contrary.find((each) => each.result ?? !(each.from_draw && strays.includes(each)));
  }

  #outsider(claim: Claim): string | undefined {
    const places = this.#hadPlaces && this.#rules?.places;
    if (!places || places.includes(null) || stageOf(claim.rndName, this.format) !== 'main')
      return undefined;
    const placed = placedPlayers({ places });
    if (!placed.includes(claim.id_name_one)) return claim.name_one;
    return placed.includes(claim.id_name_two) ? undefined : claim.name_two;
  }
}

/**
 * An article's matches as they may be saved in a tournament, given as it was before the import.
 * It adds no player, so a match that is left out leaves nothing behind.
 */
export function matchesToSave(
  plan: Plan,
  before: TournamentRecord,
  rows: IncomingMatch[],
  mayOverwrite: MayOverwrite,
): Filling[] {
  const { store } = plan;
  const tournament = store.tournaments.get(before.tourn_id) ?? before;
  const matches = store.matches.ofTournament(before.tourn_id);
  const context = { tournament, matches, inferred: store.inferredFacts.of(tournament) };
  const names = new Names(plan, rows);
  const resolved = forEveryRow(rows, (read) => {
    const { draw, players } = resolveMatch(plan, names, read, context);
    // A name that is still in doubt has a question of its own, which comes first.
    if (!draw || players.includes(undefined)) return [];
    // Known players go on by id, so the match that is saved is the one that was compared.
    const entrants = bySide((side): IncomingEntrant => {
      const [entrant, who] = [read.entrants[side], players[side]];
      if (typeof who !== 'object') return entrant;
      const { name, id_name } = names.take(read, entrant, draw, who);
      return { ...entrant, name, idName: id_name };
    });
    return [{ ...read, draw, entrants }];
  }).flat();

  return [...Map.groupBy(resolved, ({ draw }) => draw)].flatMap(([draw, own]) => {
    const entered = new StoredDraw(
      context,
      draw,
      Boolean(before.draws[draw]?.places),
      mayOverwrite,
    );
    const found = own.map((row) => {
      const round = roundInFormat(row.round ?? '', entered.format);
      const stored = entered.meeting(row.entrants.map(idOf), round, Boolean(row.group));
      return { row, round, stored, group: row.group ?? '' };
    });
    alignGroupRounds(
      found.filter(({ group }) => group),
      [1, 2, 3].map((count) => roundInFormat(`Pool Round ${count}`, entered.format)),
    );
    return found.flatMap(({ row, round, stored }) => {
      const filled = entered.fill({ ...row, round }, stored);
      return filled ? [{ row: filled, stored }] : [];
    });
  });
}
