import type { TournamentInput, TournamentRecord } from '../../../api/records/tournament.ts';
import { DRAW_NAMES, type DrawName } from '../../../squash/model.ts';
import { levelOf } from '../../../squash/tour/levels.ts';
import type { Store } from '../../db/store.ts';
import type { DrawTiers } from '../rows/incoming.ts';

/**
 * Gives each draw the tier that a file said of it, and leaves that of another draw in play as it
 * was. A draw has a tier of its own only where the two differ.
 */
export function tiersAfter(
  store: Store,
  stored: TournamentRecord | undefined,
  input: TournamentInput,
  said: DrawTiers,
): Pick<TournamentInput, 'tier' | 'draw_tiers'> {
  const shared = input.tier ?? stored?.tier;
  const before = (draw: DrawName): string | undefined =>
    input.draw_tiers?.[draw] ?? stored?.draw_tiers?.[draw] ?? shared;
  if (DRAW_NAMES.every((draw) => !said[draw] || said[draw] === before(draw))) return {};

  const matches = stored ? store.matches.ofTournament(stored.tourn_id) : [];
  const keepsTier = (draw: DrawName): boolean =>
    Boolean(input.tier ?? stored?.draw_tiers?.[draw] ?? stored?.draws[draw]?.places) ||
    matches.some((match) => match.draw === draw);
  const [men, women] = DRAW_NAMES.map(
    (draw) => said[draw] ?? (keepsTier(draw) ? before(draw) : undefined),
  );
  const tier = shared && [men, women].includes(shared) ? shared : (men ?? women);
  const own = (text: string | undefined): string | null => (text && text !== tier ? text : null);
  return { tier, draw_tiers: { men: own(men), women: own(women) } };
}

/** A misspelt tier would otherwise leave its event without a level, unnoticed. */
export function tierWarning(
  { name, level }: TournamentRecord,
  said: (string | undefined)[],
): string | undefined {
  const unread = said.find((tier) => tier && !levelOf({ name, tier, level }));
  return (
    unread &&
    `The tier "${unread}" of "${name}" was kept, but tells no level. Correct it, or choose a level in the tournament's form.`
  );
}
