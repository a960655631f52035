import type { PasteCorrection, PasteInput, PlayerCorrection } from '../../../api/records/paste.ts';
import { DRAW_NAMES } from '../../../squash/model.ts';
import { readTime } from '../../../squash/time/read-time.ts';
import { readScore, writeScore } from '../../../squash/rules/score.ts';
import { readSeed } from '../../../squash/rules/seeds.ts';
import {
  winnersScore,
  type IncomingEntrant,
  type IncomingMatch,
  type IncomingResult,
  type SkippedLine,
} from '../rows/incoming.ts';
import { badField } from '../../../api/errors.ts';
import type { PlayerDirectory } from './players.ts';

/** A pasted match, with what the review needs to have it corrected. */
export interface CorrectedMatch extends IncomingMatch {
  key: string;
  writtenNames: [string, string];
}

/**
 * A key is the line's own words, so a correction follows a line that moves and lapses with one that
 * is edited. Lines that read alike are counted, so that removing one never hands its key to another.
 */
function withKeys(rows: IncomingMatch[]): CorrectedMatch[] {
  const alike = Map.groupBy(rows, ({ text }) => text);
  return rows.map((row) => {
    const twins = alike.get(row.text) ?? [];
    const key = `${twins.indexOf(row) + 1}/${twins.length} ${row.text}`;
    return { ...row, key, writtenNames: [row.entrants[0].name, row.entrants[1].name] };
  });
}

const CELLS = {
  time: { read: readTime, example: '18:30' },
  seed: { read: readSeed, example: '3, 9/16 or WC' },
  score: {
    read: (text: string): string | null => {
      const games = readScore(text);
      return games && writeScore(games);
    },
    example: '11-8, 9-11, 11-4, 11-6',
  },
};

/** What was typed in a cell, or what was read if nothing was. */
function cell(
  { line }: IncomingMatch,
  kind: keyof typeof CELLS,
  typed: string | undefined,
  asRead: string | undefined,
): string | undefined {
  if (typed === undefined) return asRead;
  const value = typed && CELLS[kind].read(typed);
  if (value !== null) return value || undefined;
  throw badField(
    'corrections',
    `Line ${line}: "${typed}" is no ${kind}. Write it as ${CELLS[kind].example}.`,
  );
}

function correctResult(row: IncomingMatch, fix: PasteCorrection): IncomingResult | undefined {
  const { result } = row;
  if (fix.winner === null) return undefined;
  if ([fix.winner, fix.score, fix.status].every((each) => each === undefined)) return result;
  const readWinner = typeof result?.winner === 'number' ? result.winner : undefined;
  const winner = fix.winner ?? readWinner;
  const status = fix.status ?? result?.status;
  // The score stays as the review showed it, from the winner's side, whoever that now is.
  const shown = result && winnersScore(result, readWinner ?? winner ?? 0);
  const score = cell(row, 'score', fix.score, status === 'walkover' ? undefined : shown);
  return { minutes: result?.minutes, winner, status, score, scoreSide: 'winner' };
}

function correct(
  row: CorrectedMatch,
  fix: PasteCorrection,
  directory: PlayerDirectory,
): CorrectedMatch {
  const entrant = (
    read: IncomingEntrant,
    { name, id_name, seed }: PlayerCorrection = {},
  ): IncomingEntrant => {
    const player = id_name ? directory.get(id_name) : undefined;
    if (id_name && !player) {
      throw badField(
        'corrections',
        `Line ${row.line}: the player chosen for "${read.name}" is no longer in the archive. Choose again.`,
      );
    }
    // Initials that two players share must be asked about each time.
    const isShared = (): boolean =>
      DRAW_NAMES.flatMap((draw) => directory.candidates(read.name, draw)).some(
        (each) => each.fit === 'short' && each.player !== player,
      );
    if (player && !isShared()) directory.keepAlias(player, read.name);
    return {
      ...read,
      name: player?.name ?? (name || read.name),
      idName: player?.id_name,
      seed: cell(row, 'seed', seed, read.seed),
    };
  };
  return {
    ...row,
    day: (fix.date ?? row.day) || undefined,
    time: cell(row, 'time', fix.time, row.time),
    round: (fix.round ?? row.round) || undefined,
    draw: fix.draw ?? row.draw,
    court: (fix.court ?? row.court) || undefined,
    schedule: fix.schedule ?? row.schedule,
    entrants: [entrant(row.entrants[0], fix.player_one), entrant(row.entrants[1], fix.player_two)],
    result: correctResult(row, fix),
  };
}

/** The rows as the owner has corrected them in the review. It keeps matched names as aliases. */
export function applyCorrections(
  read: IncomingMatch[],
  { corrections = {}, date, date_overrides }: PasteInput,
  directory: PlayerDirectory,
): { rows: CorrectedMatch[]; leftOut: (SkippedLine & { key: string })[] } {
  const hasFixtures = read.some(({ result }) => !result);
  const all = withKeys(read).map((row) =>
    date && date_overrides && !(hasFixtures && row.result) && row.day ? { ...row, day: date } : row,
  );
  const isLeftOut = ({ key }: CorrectedMatch): boolean => corrections[key]?.leave_out === true;
  return {
    rows: all
      .filter((row) => !isLeftOut(row))
      .map((row) => {
        const fix = corrections[row.key];
        return fix ? correct(row, fix, directory) : row;
      }),
    leftOut: all.filter(isLeftOut).map(({ key, line, text = '' }) => ({
      key,
      line,
      text,
      reason: 'You left it out.',
      matters: false,
    })),
  };
}
