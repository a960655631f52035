import type { MatchRecord } from '../../../api/records/match.ts';
import type { PlayerRecord } from '../../../api/records/player.ts';
import type { TournamentRecord } from '../../../api/records/tournament.ts';
import { formatOfDraw, placedPlayers } from '../../../api/rules/record-rules.ts';
import { DRAW_NAMES, type DrawName } from '../../../squash/model.ts';
import { nameKey } from '../../../squash/players/names.ts';
import { roundFits, roundsFor } from '../../../squash/rules/rounds.ts';
import { isLuckyLoser } from '../../../squash/rules/seeds.ts';
import { playersOf } from '../../draws/survey.ts';
import type { InferredFact } from '../../tournaments/tables.ts';
import type { Plan } from '../plan/plan.ts';
import type { IncomingMatch, Side } from '../rows/incoming.ts';
import { missing, missingRound, RowFault } from '../rows/refusal.ts';
import { playerChoice, type Names, type Who } from './names.ts';
import { whichOf, type PlayerCandidate } from './players.ts';
import { replacingChoices } from './replacement.ts';
import { meetingsOf, roundOf, storedMatchFor, type StoredFit } from './stored-match.ts';

/* One match set against the archive. What text leaves unsaid is asked; in a table it is a bad row. */

export interface TournamentContext {
  tournament: TournamentRecord;
  inferred: Set<InferredFact>;
  matches: MatchRecord[];
}

/** What is undefined is in doubt, but for `stored`, and a fixture's `winner`. */
export interface ResolvedLine<Row extends IncomingMatch = IncomingMatch> {
  read: Row;
  draw: DrawName | undefined;
  round: string | undefined;
  players: [Who, Who];
  winner: Side | undefined;
  stored: MatchRecord | undefined;
}

/** A line with no doubt left. */
export interface ClearLine<Row extends IncomingMatch = IncomingMatch> extends ResolvedLine<Row> {
  draw: DrawName;
  round: string;
  players: [PlayerRecord, PlayerRecord];
}

export const bySide = <Value>(work: (side: Side) => Value): [Value, Value] => [work(0), work(1)];

function roundFor(
  { questions, isText }: Plan,
  read: IncomingMatch,
  draw: DrawName,
  context: TournamentContext | undefined,
): string | undefined {
  // A table's rounds are named once all its rows have shown the size of the draw.
  if (!isText || !context) return read.round ?? missingRound();
  const format = formatOfDraw(context.tournament, draw);
  const round = roundOf(read, format);
  const mayWiden = context.inferred.has(context.tournament.draws[draw] ? draw : 'tFormat');
  if (round && (mayWiden || roundFits(round, format))) return round;
  const why = read.round ? `This draw has no "${read.round}", so check the tournament. ` : '';
  const question = `${why}Which round is this match in?`;
  const choices = roundsFor(format).map((name) => ({ value: name, label: name, meaning: name }));
  return questions.ask({ line: read.line, part: read.part, kind: 'round', question, choices });
}

function winnerOf(plan: Plan, read: IncomingMatch, players: [Who, Who]): Side | undefined {
  const { line, part, result, entrants } = read;
  if (!result) return undefined;
  const { winner } = result;
  if (typeof winner === 'number') return winner;
  if (plan.isText) {
    const choices = bySide((side) => {
      const { name } = entrants[side];
      return { value: `winner:${name}`, label: name, meaning: side };
    });
    return plan.questions.ask({ line, part, kind: 'winner', question: 'Who won?', choices });
  }
  if (winner === undefined) missing('winner');
  const [isFirst, isSecond] = bySide((side) => entrants[side].name === winner);
  if (isFirst !== isSecond) return isFirst ? 0 : 1;
  const pair = bySide((side) => {
    const [{ name, idName = '' }, who] = [entrants[side], players[side]];
    if (typeof who !== 'object') return { id_name: idName, name, aliases: [] };
    return { ...who, aliases: [...who.aliases, name] };
  });
  const side = whichOf(winner, pair);
  if (side !== undefined || players.includes(undefined)) return side;
  const [one, two] = entrants;
  const choices = isFirst ? '1 or 2, as the players share a name' : `${one.name} or ${two.name}`;
  throw new RowFault(`The winner must be ${choices}, not "${winner}".`);
}

/** A name from outside a stored draw may be a lucky loser's, or a slip that would put a player out. */
function checkNewcomer<Row extends IncomingMatch>(
  plan: Plan,
  line: ResolvedLine<Row>,
  context: TournamentContext,
): ResolvedLine<Row> {
  const { read, draw, round, players } = line;
  const rules = draw && context.tournament.draws[draw];
  if (!rules?.places || line.stored || players.includes(undefined)) return line;
  const placed = placedPlayers({ places: rules.places });
  const isPlaced = (who: Who): who is PlayerRecord =>
    typeof who === 'object' && placed.includes(who.id_name);
  const side = isPlaced(players[0]) ? 1 : 0;
  const [newcomer, opponent] = [players[side], players[1 - side]];
  if (isPlaced(newcomer) || !isPlaced(opponent)) return line;
  const fixture = context.matches.find(
    (match) =>
      match.draw === draw && match.rndName === round && playersOf(match).includes(opponent.id_name),
  );
  const dueId = fixture && playersOf(fixture).find((id) => id !== opponent.id_name);
  const due = dueId && plan.players.get(dueId);
  const { name, seed } = read.entrants[side];
  if (!fixture || !due || isLuckyLoser(seed ?? null)) return line;
  const label = `${name}, in place of ${due.name}`;
  const who = plan.questions.ask<Who>({
    line: read.line,
    part: read.part,
    kind: 'newcomer',
    about: nameKey(name),
    question: `${name} is not in the draw, where ${opponent.name} plays ${due.name}. Who is meant?`,
    choices: [
      { ...playerChoice(due), label: due.name },
      // Saving the line asks under the same key, and so finds its answer here.
      ...replacingChoices(plan.store, fixture, label).map((each) => ({
        ...each,
        meaning: newcomer,
      })),
    ],
  });
  const stored = who === due ? fixture : undefined;
  return { ...line, players: side ? [opponent, who] : [who, opponent], stored };
}

/** With its tournament's matches as context, a fixture may show who is meant, and in which round. */
export function resolveMatch<Row extends IncomingMatch>(
  plan: Plan,
  names: Names,
  read: Row,
  context?: TournamentContext,
  tournamentId = context?.tournament.tourn_id,
): ResolvedLine<Row> {
  const storedAmong = (
    candidates: (side: Side) => PlayerCandidate[],
    row: IncomingMatch = read,
  ): StoredFit | undefined =>
    context &&
    storedMatchFor(row, meetingsOf(row, bySide(candidates), context.matches), context.tournament);

  const fit = storedAmong((side) =>
    DRAW_NAMES.flatMap((draw) => names.candidates(read, read.entrants[side], draw)),
  );
  const draw = fit?.match.draw ?? names.draw(read, read.draw);
  const players = bySide(
    (side) =>
      fit?.pair[side].player ?? (draw && names.who(read, read.entrants[side], draw, tournamentId)),
  );
  const winner = winnerOf(plan, read, players);
  const line = { read, draw, players, winner, round: undefined, stored: undefined };
  if (!draw) return line;

  const chosen = (side: Side): PlayerCandidate[] => {
    const player = players[side];
    return typeof player === 'object' ? [{ player, fit: 'exact' }] : [];
  };
  // Once the players are known, their fixture may still show the round.
  const awaitsPlayers = !read.round && players.includes(undefined);
  const known = storedAmong(chosen)?.match;
  const round =
    (context &&
      known &&
      (roundOf(read, formatOfDraw(context.tournament, draw)) ?? known.rndName)) ??
    (awaitsPlayers ? undefined : roundFor(plan, read, draw, context));
  const stored = round ? storedAmong(chosen, { ...read, round })?.match : undefined;
  const resolved = { ...line, round, stored };
  return plan.isText && context ? checkNewcomer(plan, resolved, context) : resolved;
}

/** Adds the new players of a line that has no open question. Any other line gives undefined. */
export function settle<Row extends IncomingMatch>(
  plan: Plan,
  names: Names,
  line: ResolvedLine<Row>,
): ClearLine<Row> | undefined {
  const { read, draw, round } = line;
  const [one, two] = line.players;
  if (!draw || !round || !one || !two || !plan.questions.isSettled(read)) return undefined;
  const players = bySide((side) => names.take(read, read.entrants[side], draw, side ? two : one));
  return { ...line, draw, round, players };
}

/** Who its players are, even those yet to be added. */
export function identities({ players, read }: ResolvedLine): string[] {
  return read.entrants.map(({ name, idName }, side) => {
    const player = players[side];
    return typeof player === 'object' ? player.id_name : (idName ?? `new ${nameKey(name)}`);
  });
}
