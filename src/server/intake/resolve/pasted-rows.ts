import type { PasteInput } from '../../../api/records/paste.ts';
import { dateParts } from '../../../api/rules/record-rules.ts';
import type { Plan } from '../plan/plan.ts';
import type { ResolvedEntrant, ResolvedMatch } from '../plan/planned-rows.ts';
import {
  winnersScore,
  type IncomingMatch,
  type IncomingResult,
  type SkippedLine,
} from '../rows/incoming.ts';
import type { CorrectedMatch } from './corrections.ts';
import { withForeseenFixtures } from './foreseen.ts';
import { Names } from './names.ts';
import {
  identities,
  resolveMatch,
  settle,
  type ClearLine,
  type ResolvedLine,
  type TournamentContext,
} from './resolve-match.ts';
import { TournamentPlan } from './tournaments.ts';

export type PastedLine = ResolvedLine<CorrectedMatch>;

/** The day given for the whole text never moves a match that has been played. */
export function dayOf(
  { read, stored }: ResolvedLine,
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

interface PastedText {
  matches: ResolvedMatch[];
  /** Those that are saved, and those in doubt. */
  lines: PastedLine[];
  skipped: SkippedLine[];
}

const matchKey = (line: ResolvedLine): string =>
  [line.draw, line.round, ...identities(line).sort()].join();
const winnerOf = (line: ResolvedLine): string | undefined => identities(line)[line.winner ?? -1];

/** Sets each pasted row against its tournament and the rows above it. It adds the new players. */
export function resolvePasted(
  plan: Plan,
  read: CorrectedMatch[],
  given: Pick<PasteInput, 'round' | 'draw' | 'date'>,
  context: TournamentContext,
): PastedText {
  const { store, questions, players } = plan;
  const rows = read.map((row) => ({
    ...row,
    round: row.round ?? given.round,
    draw: row.draw ?? given.draw,
  }));
  const ahead = withForeseenFixtures(context, (soFar) => {
    // What this trial asks, the fixtures that it finds may answer.
    const trial = plan.trial();
    const names = new Names(trial, rows);
    const lines = plan.kept(rows).map((row) => resolveMatch(trial, names, row, soFar));
    return lines.filter((line) => !trial.questions.isSkipped(line.read));
  });

  const names = new Names(plan, rows);
  const clear = new Set<ClearLine<CorrectedMatch>>();
  const inDoubt: PastedLine[] = [];
  const skipped: SkippedLine[] = [];
  const results = new Map<string, ClearLine<CorrectedMatch>>();
  const skip = ({ line, text = '' }: IncomingMatch, reason: string, matters = false): void => {
    skipped.push({ line, text, reason, matters });
  };
  for (const row of rows) {
    const line = resolveMatch(plan, names, row, ahead);
    const earlier = questions.isSettled(row) && row.result && results.get(matchKey(line));
    if (earlier && winnerOf(earlier) !== winnerOf(line)) {
      const question = `Line ${earlier.read.line} gives this match another winner. Which is right?`;
      const choices = [{ value: 'this', label: 'This line', meaning: true, isAsStated: true }];
      if (questions.ask({ line: row.line, part: row.part, kind: 'repeat', question, choices })) {
        clear.delete(earlier);
        skip(earlier.read, `Line ${row.line} replaces it.`);
      }
    }
    if (questions.isSkipped(row)) skip(row, 'You chose to skip it.');
    else if (questions.isSettled(row) && new Set(identities(line)).size < 2)
      skip(row, 'It names one player twice.', true);
    else {
      const settled = settle(plan, names, line);
      if (settled) clear.add(settled);
      else inDoubt.push(line);
      if (settled && row.result) results.set(matchKey(settled), settled);
    }
  }

  const event = TournamentPlan.of(store, context.tournament);
  const lines = [...clear];
  const matches = lines.map((line) => toMatch(line, event, given.date));
  const added = matches.filter((_, index) => !lines[index]?.stored);
  carryFacts(added, matches, context);
  for (const { player, country } of matches.flatMap(({ entrants }) => entrants))
    players.noteCountry(player, country);
  players.saveCountries();
  return { matches, lines: [...lines, ...inDoubt], skipped };
}
