import { persistentJSON } from '@nanostores/persistent';
import { computed } from 'nanostores';
import type { TournamentRecord } from '../../../api/records/tournament.ts';
import {
  $siteSettings,
  $tournamentRecords,
  $workingTournamentId,
} from '../../../stores/records.ts';

/** The choice lapses when another tournament becomes current, so a new week opens on its own event. */
const $choice = persistentJSON<{ id: number; currentId: number | null } | null>(
  'desk:tournament',
  null,
);

export const $deskTournament = computed(
  [$choice, $siteSettings, $workingTournamentId, $tournamentRecords],
  (choice, site, workingId, tournaments): TournamentRecord | undefined => {
    const currentId = site?.current_tourn_id ?? null;
    const withId = (id: number | null): TournamentRecord | undefined =>
      tournaments.find(({ tourn_id }) => tourn_id === id);
    const chosen = choice?.currentId === currentId ? withId(choice.id) : undefined;
    return chosen ?? withId(workingId) ?? tournaments[0];
  },
);

export function chooseDeskTournament(id: number): void {
  $choice.set({ id, currentId: $siteSettings.get()?.current_tourn_id ?? null });
}
