import { DRAW_NAMES, type DrawName } from '../../../squash/model.ts';
import { readRound } from '../../../squash/rules/rounds.ts';
import type {
  IncomingTournament,
  NamedGroup,
  PlayingRules,
  TournamentFacts,
} from '../rows/incoming.ts';
import { RowFault } from '../rows/refusal.ts';
import type { CellReader } from './cells.ts';
import type { Row } from './row.ts';
import * as cells from './cells.ts';

const MAX_NOTE_LENGTH = 2000;
const GROUP_ROUNDS = ['Round 1', 'Round 2', 'Round 3'];

const playingRules: CellReader<PlayingRules> = {
  expected: 'rules such as "Best of 5" or "Groups best of 3; final best of 5; sudden death"',
  read: (text) => {
    if (text.length > MAX_NOTE_LENGTH) return null;
    const suddenDeath = /(?<!no )sudden death/i.test(text);
    const rules: PlayingRules = { bestOf: undefined, byRound: {}, suddenDeath };
    const clauses = text.split(';').filter((clause) => /best of|^\s*\d+\s*$/i.test(clause));
    for (const clause of clauses) {
      const [, roundList = '', games] = /^(?:(.*)best of )?([35])$/i.exec(clause.trim()) ?? [];
      const rounds = readRounds(roundList);
      if (!games || !rounds) return null;
      const bestOf = games === '3' ? 3 : 5;
      if (rounds.length === 0) rules.bestOf = bestOf;
      for (const round of rounds) rules.byRound[round] = bestOf;
    }
    return clauses.length > 0 || suddenDeath ? rules : null;
  },
};

function readRounds(list: string): string[] | null {
  const rounds = list
    .split(/,|\band\b/i)
    .map((name) => name.trim())
    .filter(Boolean)
    .flatMap((name) => (/^groups?$/i.test(name) ? GROUP_ROUNDS : readRound(name)));
  return rounds.every((round) => round !== null) ? rounds : null;
}

const groups: CellReader<NamedGroup[]> = {
  expected: 'groups such as "Women A: Ann One, Bea Two; Women B: Cat Three, Dee Four"',
  read: (text) => {
    if (text.length > MAX_NOTE_LENGTH) return null;
    const read = text
      .split(';')
      .map((clause) => clause.trim())
      .filter(Boolean)
      .map(readGroup);
    return read.every((group) => group !== null) ? read : null;
  },
};

function readGroup(clause: string): NamedGroup | null {
  const [, drawName, name, players] = /^(\w+) ([^:]+):(.+)$/.exec(clause) ?? [];
  const draw = DRAW_NAMES.find((known) => known === drawName?.toLowerCase());
  const playerNames = players?.split(',').map((player) => player.trim());
  if (!draw || !name || !playerNames?.every(Boolean)) return null;
  return { draw, name: name.trim(), playerNames };
}

const name = cells.line();

export function readTournamentFacts(row: Row): TournamentFacts {
  const startDate = row.optional('start_date', cells.day);
  const endDate = row.optional('end_date', cells.day);
  if (startDate && endDate && startDate > endDate) {
    throw new RowFault(`The first day, ${startDate}, is after the last, ${endDate}.`);
  }
  return {
    id: row.optional('tourn_id', cells.tournamentId),
    name: row.optional('tournament', name),
    city: row.optional('city', name),
    country: row.optional('country', name),
    timeZone: row.optional('time_zone', row.isExported ? cells.storedZone : cells.timeZone),
    format: row.optional('draw_size', cells.format),
    startDate,
    endDate,
    drawTiers: { men: row.optional('mens_tier', name), women: row.optional('womens_tier', name) },
    prizeMoney: row.optional('prize_money', name),
    venue: row.optional('tournament_venue', name),
    series: row.optional('series', name),
  };
}

export const readTierCell = (row: Row): string | undefined => row.optional('tier', name);

/** A calendar may list an event once for each draw. */
function drawListed(row: Row): DrawName | undefined {
  return cells.draw.read(row.text('draw') || row.text('gender')) ?? undefined;
}

export function readTournamentRow(row: Row): IncomingTournament {
  const facts = readTournamentFacts(row);
  const tier = readTierCell(row);
  const draw = tier ? drawListed(row) : undefined;
  return {
    line: row.line,
    tournament: {
      ...facts,
      name: row.required('tournament', name),
      endDate: row.required('end_date', cells.day),
      tier: draw ? undefined : tier,
      drawTiers: { ...facts.drawTiers, ...(draw && { [draw]: tier }) },
    },
    rules: row.optional('best_of', playingRules),
    groups: row.optional('groups', groups) ?? [],
    sourceUrl: row.optional('source_url', cells.webAddress),
  };
}
