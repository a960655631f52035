import type { Side, IncomingMatch } from '../rows/incoming.ts';
import type { MatchRecord } from '../../../api/records/match.ts';
import type { PlayerRecord } from '../../../api/records/player.ts';
import { formatOfDraw, placedPlayers } from '../../../api/rules/record-rules.ts';
import type { TournamentRecord } from '../../../api/records/tournament.ts';
import { DRAW_NAMES, type DrawName } from '../../../squash/model.ts';
import { resolutionOf } from '../../../squash/players/name-resolver.ts';
import { looksLikeName, nameKey } from '../../../squash/players/names.ts';
import { roundFits, roundsFor } from '../../../squash/rules/rounds.ts';
import { playersOf } from '../../draws/survey.ts';
import type { InferredFact } from '../../tournaments/tables.ts';
import type { NamedPlayers } from './named-players.ts';
import type { CorrectedMatch } from './corrections.ts';
import { bestIn, otherDraw, type PlayerCandidate, type PlayerDirectory } from './players.ts';
import type { Choice, Questions } from '../plan/questions.ts';
import { meetingsOf, roundOf, storedMatchFor } from './stored-match.ts';

export interface TournamentContext {
  tournament: TournamentRecord;
  inferred: Set<InferredFact>;
  matches: MatchRecord[];
  directory: PlayerDirectory;
}

/** Asks about one line. */
type Ask = <Meaning>(
  kind: string,
  question: string,
  choices: Choice<Meaning>[],
  about?: string,
) => Meaning | undefined;

type Who = PlayerRecord | 'new' | undefined;

/** A line set against the archive. What is undefined is in doubt, but for `stored`. */
export interface SettledLine {
  read: CorrectedMatch;
  draw: DrawName | undefined;
  round: string | undefined;
  players: [Who, Who];
  winner: Side | undefined;
  stored: MatchRecord | undefined;
  /** Names that the owner has said are a known player's, to be kept as aliases. */
  spellings: { name: string; player: PlayerRecord }[];
  /** What was assumed about its names. */
  notes: string[];
}

const DRAW_LABELS = { men: "Men's draw", women: "Women's draw" };

function settleDraw(candidates: PlayerCandidate[][], ask: Ask): DrawName | undefined {
  const knows =
    (draw: DrawName) =>
    (found: PlayerCandidate[]): boolean =>
      bestIn(draw, found)[0]?.fit === 'exact';
  const clues = [
    DRAW_NAMES.filter((draw) => candidates.every(knows(draw))),
    DRAW_NAMES.filter((draw) => candidates.some(knows(draw))),
    DRAW_NAMES.filter((draw) => candidates.every((found) => bestIn(draw, found).length > 0)),
  ];
  const options = DRAW_NAMES.map((draw) => ({
    value: draw,
    label: DRAW_LABELS[draw],
    meaning: draw,
  }));
  return (
    clues.find((draws) => draws.length === 1)?.[0] ??
    ask('draw', 'Which draw is this match in?', options)
  );
}

/** A heading may be wrong, or may have been missed: known men under it are not new women. */
function checkDraw(
  read: IncomingMatch,
  stated: DrawName,
  candidates: PlayerCandidate[][],
  ask: Ask,
): DrawName | undefined {
  const other = otherDraw(stated);
  const knownIn = (draw: DrawName, found: PlayerCandidate[]): boolean =>
    bestIn(draw, found)[0]?.fit === 'exact';
  const allFitOther = candidates.every(
    (found) => bestIn(stated, found).length === 0 && bestIn(other, found).length > 0,
  );
  const strangers = read.entrants
    .filter((_, side) => {
      const found = candidates[side] ?? [];
      return allFitOther || (knownIn(other, found) && !knownIn(stated, found));
    })
    .map(({ name }) => name);
  if (strangers.length === 0) return stated;
  const [are, players] = strangers.length > 1 ? ['are', 'new players'] : ['is', 'a new player'];
  const question = `${strangers.join(' and ')} ${are} known in the ${other}'s draw, not the ${stated}'s. Which draw is this match in?`;
  return ask('draw', question, [
    { value: other, label: DRAW_LABELS[other], meaning: other },
    {
      value: stated,
      label: `${DRAW_LABELS[stated]}, with ${players}`,
      meaning: stated,
      isAsStated: true,
    },
  ]);
}

function settlePlayer(
  name: string,
  side: Side,
  found: PlayerCandidate[],
  named: NamedPlayers,
  ask: Ask,
): Who {
  const { status, candidates } = resolutionOf(found);
  if (status === 'found') return candidates[0];
  if (status === 'new' && looksLikeName(name) && !named.isFirstNameOnly(name)) return 'new';
  const why = status === 'new' ? ' It does not look like a full name.' : '';
  const known = candidates.map((player) => ({
    value: `player:${player.id_name}`,
    label: player.country ? `${player.name} (${player.country})` : player.name,
    meaning: player,
  }));
  return ask<Who>(
    'player',
    `Who is "${name}"?${why}`,
    [...known, { value: 'new', label: `A new player, ${name}`, meaning: 'new', isAsStated: true }],
    `${side + 1}:${nameKey(name)}`,
  );
}

function settleRound(
  read: IncomingMatch,
  draw: DrawName,
  context: TournamentContext,
  ask: Ask,
): string | undefined {
  const format = formatOfDraw(context.tournament, draw);
  const round = roundOf(read, format);
  const mayWiden = context.inferred.has(context.tournament.draws[draw] ? draw : 'tFormat');
  if (round && (mayWiden || roundFits(round, format))) return round;
  const why = read.round ? `This draw has no "${read.round}", so check the tournament. ` : '';
  const options = roundsFor(format).map((name) => ({ value: name, label: name, meaning: name }));
  return ask('round', `${why}Which round is this match in?`, options);
}

function settleWinner({ result, entrants }: IncomingMatch, ask: Ask): Side | undefined {
  if (!result) return undefined;
  const options = ([0, 1] as const).map((side) => {
    const { name } = entrants[side];
    return { value: `winner:${name}`, label: name, meaning: side };
  });
  return typeof result.winner === 'number' ? result.winner : ask('winner', 'Who won?', options);
}

/** A name from outside a stored draw may be a lucky loser's, or a slip that would put a player out. */
function checkNewcomer(line: SettledLine, context: TournamentContext, ask: Ask): SettledLine {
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
  const due = dueId && context.directory.get(dueId);
  if (!due) return line;
  const { name } = read.entrants[side];
  const who = ask<Who>(
    'newcomer',
    `${name} is not in the draw, where ${opponent.name} plays ${due.name}. Who is meant?`,
    [
      { value: `player:${due.id_name}`, label: due.name, meaning: due },
      {
        value: 'newcomer',
        label: `${name}, in place of ${due.name}`,
        meaning: newcomer,
        isAsStated: true,
      },
    ],
    nameKey(name),
  );
  const settled: SettledLine = { ...line, players: side ? [opponent, who] : [who, opponent] };
  return who === due ? { ...settled, stored: fixture, notes: [] } : settled;
}

export function settleLine(
  read: CorrectedMatch,
  context: TournamentContext,
  named: NamedPlayers,
  questions: Questions,
): SettledLine {
  const ask: Ask = (kind, question, choices, about) =>
    questions.ask({ line: read.line, part: read.part, kind, about, question, choices });
  const { tournament, matches, directory } = context;
  const bySide = <Value>(work: (side: Side) => Value): [Value, Value] => [work(0), work(1)];
  const alike = bySide((side) => directory.candidates(read.entrants[side]));
  const candidates = bySide((side) =>
    alike[side].filter((each) => !named.rulesOut(each, read, side)),
  );
  const storedAmong = (found: typeof candidates, line = read): ReturnType<typeof storedMatchFor> =>
    storedMatchFor(line, meetingsOf(line, found, matches), tournament);

  const fit = storedAmong(candidates);
  const draw =
    fit?.match.draw ??
    (read.draw ? checkDraw(read, read.draw, candidates, ask) : settleDraw(candidates, ask));
  const players = bySide((side) => {
    if (fit || !draw) return fit?.pair[side].player;
    return settlePlayer(read.entrants[side].name, side, bestIn(draw, candidates[side]), named, ask);
  });
  const winner = settleWinner(read, ask);
  const line: SettledLine = {
    read,
    draw,
    round: undefined,
    players,
    winner,
    stored: undefined,
    spellings: [],
    notes: [],
  };
  if (!draw) return line;

  for (const side of [0, 1] as const) {
    const [{ name }, who] = [read.entrants[side], players[side]];
    const within = who === 'new' && alike[side].length === 0 && directory.namedWithin(name);
    if (within) line.notes.push(`${name} is taken as a new player, but may be ${within.name}.`);
    for (const each of bestIn(draw, alike[side])) {
      const isRespelt = each.fit === 'near' || each.fit === 'reordered';
      if (!fit && who === each.player && isRespelt) line.spellings.push({ name, player: who });
      if (who === 'new' && named.rulesOut(each, read, side) && !named.isBusy(each, read, side)) {
        line.notes.push(
          `${name} is taken as a new player, as the text also names ${each.player.name}.`,
        );
      }
    }
  }

  const chosen = bySide((side): PlayerCandidate[] => {
    const player = players[side];
    return typeof player === 'object' ? [{ player, fit: 'exact' }] : [];
  });
  // Once the players are known, their fixture may still show the round.
  const awaitsPlayers = !read.round && players.includes(undefined);
  const known = storedAmong(chosen)?.match;
  const round =
    (known && (roundOf(read, formatOfDraw(tournament, known.draw)) ?? known.rndName)) ??
    (awaitsPlayers ? undefined : settleRound(read, draw, context, ask));
  const stored = round ? storedAmong(chosen, { ...read, round })?.match : undefined;
  return checkNewcomer({ ...line, round, stored }, context, ask);
}
