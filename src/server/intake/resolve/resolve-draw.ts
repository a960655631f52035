import type { PlayerRecord } from '../../../api/records/player.ts';
import type { DrawName } from '../../../squash/model.ts';
import type { Plan } from '../plan/plan.ts';
import type { IncomingDraw, IncomingEntrant } from '../rows/incoming.ts';
import { Names } from './names.ts';

/** While a name is in doubt it has no player, and `candidates` are those whom it may mean. */
export type ResolvedPlace =
  | (IncomingEntrant & { player: PlayerRecord | undefined; candidates: PlayerRecord[] })
  | 'bye'
  | null;

/** Finds the players in a draw's places, and adds the new ones. A skipped line leaves its places open. */
export function resolveDraw(
  plan: Plan,
  row: IncomingDraw,
): { draw: DrawName | undefined; places: ResolvedPlace[] } {
  const isSkipped = ({ line = row.line }: { line?: number }): boolean =>
    plan.questions.isSkipped({ line });
  const entrants = row.places.flatMap((place) => (place && place !== 'bye' ? place : []));
  const lineup = { line: row.line, entrants };
  const names = new Names(plan, [lineup]);
  // While the draw is in question, a review shows the names as they stand in the stated one.
  const draw = names.draw(lineup, row.draw) ?? row.draw;
  const places = row.places.map((place): ResolvedPlace => {
    if (place === null || place === 'bye') return place;
    if (isSkipped(place)) return null;
    const player = draw && names.player(lineup, place, draw);
    if (player) plan.players.noteCountry(player, place.country);
    const candidates = draw && !player ? names.candidates(lineup, place, draw) : [];
    return { ...place, player, candidates: candidates.map((each) => each.player) };
  });
  return { draw, places };
}
