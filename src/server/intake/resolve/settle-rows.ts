import type { PasteInput } from '../../../api/records/paste.ts';
import type { PlayerRecord } from '../../../api/records/player.ts';
import { dateParts } from '../../../api/rules/record-rules.ts';
import type { DrawName } from '../../../squash/model.ts';
import { nameKey } from '../../../squash/players/names.ts';
import type { Plan } from '../plan/plan.ts';
import { Questions } from '../plan/questions.ts';
import {
  winnersScore,
  type IncomingMatch,
  type IncomingResult,
  type SkippedLine,
} from '../rows/incoming.ts';
import { NamedPlayers } from './named-players.ts';
import type { CorrectedMatch } from './corrections.ts';
import { withForeseenFixtures } from './foreseen.ts';
import type { ResolvedEntrant, ResolvedMatch } from './resolve-rows.ts';
import { settleLine, type TournamentContext, type SettledLine } from './settle-line.ts';
import { TournamentPlan } from './tournaments.ts';

/** A line with no doubt left. */
interface ClearLine extends SettledLine {
  draw: DrawName;
  round: string;
  players: [PlayerRecord, PlayerRecord];
}

/** The day given for the whole text never moves a match that has been played. */
export function dayOf(
  { read, stored }: SettledLine,
  given: string | undefined,
): string | undefined {
  const storedDay = (stored && dateParts(stored).day) ?? undefined;
  return (
    read.day ?? ((read.result ?? stored?.result) ? (storedDay ?? given) : (given ?? storedDay))
  );
}

function resultOf({ read: { result }, winner }: ClearLine): IncomingResult | undefined {
  if (!result || winner === undefined) return undefined;
  const score = winnersScore(result, winner) || undefined;
  const status = score || result.status !== 'played' ? result.status : undefined;
  return { ...result, winner, score, status };
}

/** A postponed match that is given a new day or time is on again. */
function scheduleOf({ read, stored }: ClearLine, day?: string): IncomingMatch['schedule'] {
  if (read.schedule || read.result || stored?.schedule !== 'postponed' || !day)
    return read.schedule;
  const before = dateParts(stored);
  const isMoved = day !== before.day || (read.time !== undefined && read.time !== before.time);
  return isMoved ? 'scheduled' : undefined;
}

function toMatch(line: ClearLine, plan: TournamentPlan, givenDay?: string): ResolvedMatch {
  const { read, draw, round, players, winner } = line;
  const day = dayOf(line, givenDay);
  if (day) plan.cover(day);
  const row = {
    ...read,
    day,
    time: day && read.time,
    result: resultOf(line),
    schedule: scheduleOf(line, day),
  };
  const fixture = line.stored?.from_draw ? line.stored : undefined;
  const entrant = (side: 0 | 1): ResolvedEntrant => {
    const pasted = { ...read.entrants[side], player: players[side] };
    if (!fixture) return pasted;
    // The places of a draw give its seeds. Groups have none, so there a paste may supply them.
    const seed = fixture[fixture.id_name_one === pasted.player.id_name ? 'seed_one' : 'seed_two'];
    return {
      ...pasted,
      seed: seed ?? (plan.stored?.draws[draw]?.places ? undefined : pasted.seed),
    };
  };
  const entrants: ResolvedMatch['entrants'] = [entrant(0), entrant(1)];
  const winnerId = winner === undefined ? undefined : players[winner].id_name;
  return { line: read.line, row, plan, draw, round, entrants, winnerId, fixture };
}

/** Gives new matches the seeds and countries that their players have elsewhere in the tournament. */
function carryFacts(
  added: ResolvedMatch[],
  pasted: ResolvedMatch[],
  context: TournamentContext,
): void {
  const facts = new Map<string, Partial<Pick<ResolvedEntrant, 'seed' | 'country'>>>();
  const note = (id: string, seed?: string | null, country?: string | null): void => {
    const known = facts.get(id);
    facts.set(id, { seed: seed ?? known?.seed, country: country ?? known?.country });
  };
  // A seed in qualifying is not a seed in the main draw.
  const stage = (round: string): string =>
    /^(Qualifying|Preliminary)/.test(round) ? 'before' : 'main';
  for (const match of context.matches) {
    note(`${stage(match.rndName)} ${match.id_name_one}`, match.seed_one, match.country_one);
    note(`${stage(match.rndName)} ${match.id_name_two}`, match.seed_two, match.country_two);
  }
  for (const { round, entrants } of pasted) {
    for (const { player, seed, country } of entrants)
      note(`${stage(round)} ${player.id_name}`, seed, country);
  }
  for (const { round, entrants } of added) {
    for (const entrant of entrants) {
      const known = facts.get(`${stage(round)} ${entrant.player.id_name}`);
      entrant.seed ??= known?.seed;
      entrant.country ??= known?.country;
    }
  }
}

/** What the owner has said beside the rows: what they lack, and the answers so far. */
type Given = Pick<PasteInput, 'round' | 'draw' | 'date' | 'choices'>;

export interface SettledText {
  clear: ClearLine[];
  inDoubt: SettledLine[];
  skipped: SkippedLine[];
}

function identities({ players, read }: SettledLine): string[] {
  return read.entrants.map(({ name }, side) => {
    const player = players[side];
    return typeof player === 'object' ? player.id_name : `new ${nameKey(name)}`;
  });
}

const matchKey = (line: SettledLine): string =>
  [line.draw, line.round, ...identities(line).sort()].join();
const winnerOf = (line: SettledLine): string | undefined => identities(line)[line.winner ?? -1];

/** Sets each row against the archive and the rows above it. It adds the new players. */
function settleLines(
  matches: CorrectedMatch[],
  input: Given,
  context: TournamentContext,
  questions: Questions,
): SettledText {
  const skipped: SkippedLine[] = [];
  const settled: SettledText = { clear: [], inDoubt: [], skipped };
  const results = new Map<string, ClearLine>();
  const skip = (
    { read: { line, text = '' } }: SettledLine,
    reason: string,
    matters = false,
  ): void => {
    skipped.push({ line, text, reason, matters });
  };

  const supplied = matches.map((read) => ({
    ...read,
    round: read.round ?? input.round,
    draw: read.draw ?? input.draw,
  }));
  const named = new NamedPlayers(supplied);
  const ahead = withForeseenFixtures(context, (soFar) =>
    supplied.flatMap((read) => {
      const trial = new Questions(input.choices);
      const line = settleLine(read, soFar, named, trial);
      return trial.isSkipped(read) || questions.isSkipped(read) ? [] : line;
    }),
  );
  for (const read of supplied) {
    const line = settleLine(read, ahead, named, questions);
    const earlier =
      questions.isSettled(read) && read.result ? results.get(matchKey(line)) : undefined;
    if (earlier && winnerOf(earlier) !== winnerOf(line)) {
      const question = `Line ${earlier.read.line} gives this match another winner. Which is right?`;
      const choices = [{ value: 'this', label: 'This line', meaning: true, isAsStated: true }];
      if (questions.ask({ line: read.line, part: read.part, kind: 'repeat', question, choices })) {
        settled.clear.splice(settled.clear.indexOf(earlier), 1);
        skip(earlier, `Line ${read.line} replaces it.`);
      }
    }

    const { draw, round } = line;
    if (questions.isSkipped(read)) skip(line, 'You chose to skip it.');
    else if (!questions.isSettled(read) || !draw || !round) settled.inDoubt.push(line);
    else if (new Set(identities(line)).size < 2) skip(line, 'It names one player twice.', true);
    else {
      const player = (side: 0 | 1): PlayerRecord => {
        const who = line.players[side];
        return typeof who === 'object'
          ? who
          : context.directory.add(read.entrants[side].name, draw);
      };
      const clear: ClearLine = { ...line, draw, round, players: [player(0), player(1)] };
      settled.clear.push(clear);
      for (const { player, name } of line.spellings) context.directory.keepAlias(player, name);
      if (read.result) results.set(matchKey(clear), clear);
    }
  }
  return settled;
}

/** Resolves the rows of one tournament with the owner to ask: a row that is unclear becomes a doubt. */
export function settleRows(
  { store, questions }: Plan,
  rows: CorrectedMatch[],
  input: Given,
  context: TournamentContext,
): SettledText & { matches: ResolvedMatch[] } {
  const settled = settleLines(rows, input, context, questions);
  const { clear } = settled;
  const plan = TournamentPlan.of(store, context.tournament);
  const matches = clear.map((line) => toMatch(line, plan, input.date));
  carryFacts(
    matches.filter((_, index) => !clear[index]?.stored),
    matches,
    context,
  );

  for (const { player, country } of matches.flatMap(({ entrants }) => entrants))
    context.directory.noteCountry(player, country);
  context.directory.saveCountries();
  return { ...settled, matches };
}
