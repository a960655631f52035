import { useStore } from '@nanostores/react';
import { useMemo, type ReactNode } from 'react';
import type { SiteSettings } from '../../../api/records/site.ts';
import type { TournamentRecord } from '../../../api/records/tournament.ts';
import { tiersIn } from '../../../api/rules/record-rules.ts';
import { levelLabel } from '../../../squash/tour/levels.ts';
import { $siteSettings, $tournamentRecords } from '../../../stores/records.ts';
import { adminLink } from '../route.ts';
import { Directory, Missing, type DirectoryRow } from '../ui/Directory.tsx';
import { tournamentNotes } from '../ui/namesakes.ts';
import { TournamentForm } from './TournamentForm.tsx';

function entryOf(
  tournament: TournamentRecord,
  site: SiteSettings | null,
  note?: string,
): DirectoryRow {
  const { tourn_id: id, name, city, country, end_date } = tournament;
  const standing = id === site?.pinned_tourn_id ? 'Pinned as current' : 'Current';
  return {
    name,
    details: [
      end_date.slice(0, 4),
      levelLabel({ ...tiersIn(tournament), name: tournament.name }),
      city,
      country,
      note ?? null,
      id === site?.current_tourn_id ? standing : null,
    ],
    link: adminLink('tournaments', { id }),
  };
}

export default function Tournaments({ id }: { id: string | undefined }): ReactNode {
  const tournaments = useStore($tournamentRecords);
  const site = useStore($siteSettings);
  const entries = useMemo(() => {
    const notes = tournamentNotes(tournaments);
    return tournaments.map((each) => entryOf(each, site, notes.get(each.tourn_id)));
  }, [tournaments, site]);

  if (!id) {
    const addLink = adminLink('tournaments', { id: 0 });
    return <Directory title="Tournaments" noun="tournament" entries={entries} addLink={addLink} />;
  }
  const tournament = tournaments.find(({ tourn_id }) => tourn_id === Number(id));
  if (tournament || id === '0') return <TournamentForm key={id} tournament={tournament} />;
  return <Missing noun="tournament" listLink={adminLink('tournaments', {})} />;
}
