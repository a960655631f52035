import { toMatch, toTournament } from '../../api/to-model.ts';
import { createArchive } from '../../squash/archive.ts';
import { DRAW_NAMES } from '../../squash/model.ts';
import { unknownIn } from '../../squash/time/unknown-results.ts';
import type { Store } from '../db/store.ts';
import { publishedMatch } from '../snapshot/snapshot.ts';

/** Whether the site holds a result that a reader who hides them does not know yet. */
export function hasUnknownResult(store: Store): boolean {
  return Object.entries(store.site.venueDays()).some(([id, today]) => {
    const record = store.tournaments.get(Number(id));
    if (!record) return false;
    const tournament = toTournament(record);
    const matches = store.matches
      .ofTournament(tournament.id)
      .flatMap((match) => publishedMatch(store, match) ?? [])
      .map((match) => toMatch(match, tournament.suddenDeath));
    const archive = createArchive({ players: [], tournaments: [tournament], matches });
    return DRAW_NAMES.some((draw) => {
      const ofDraw = archive.matchesIn(tournament.id, draw);
      const { results } = unknownIn(archive, ofDraw, { today });
      return ofDraw.some(({ id, outcome }) => outcome.status !== 'upcoming' && results.has(id));
    });
  });
}
