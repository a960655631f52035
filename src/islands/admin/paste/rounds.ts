import { formatOfDraw } from '../../../api/rules/record-rules.ts';
import type { TournamentRecord } from '../../../api/records/tournament.ts';
import { DRAW_NAMES } from '../../../squash/model.ts';
import { roundOrder, roundsFor, THIRD_PLACE } from '../../../squash/rules/rounds.ts';
import type { Options } from '../ui/Field.tsx';

/** The rounds of either draw, in order, with the one that a line names even if they lack it. */
export function roundOptions(tournament: TournamentRecord, named?: string | null): Options {
  const rounds = DRAW_NAMES.flatMap((draw) => roundsFor(formatOfDraw(tournament, draw)));
  return [...new Set([...rounds, THIRD_PLACE, named || THIRD_PLACE])]
    .sort((a, b) => roundOrder(a) - roundOrder(b))
    .map((name) => [name, name]);
}
