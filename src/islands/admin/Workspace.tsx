import { useStore } from '@nanostores/react';
import { useEffect, useState, type ReactNode } from 'react';
import { $playersArrived, $tournamentsFailed } from '../../stores/catalogue.ts';
import { refreshRecords } from '../../stores/admin/records.ts';
import { followAdminLink } from '../../stores/admin/route.ts';
import { Navigation } from './Navigation.tsx';
import { PublishBar } from './PublishBar.tsx';
import { Screens } from './Screens.tsx';

export function Workspace(): ReactNode {
  const [hasAsked, setHasAsked] = useState(false);
  const playersArrived = useStore($playersArrived);
  const tournamentsFailed = useStore($tournamentsFailed);
  useEffect(() => void refreshRecords().then(() => setHasAsked(true)), []);
  useEffect(() => {
    document.addEventListener('click', followAdminLink);
    return () => document.removeEventListener('click', followAdminLink);
  }, []);

  return (
    <>
      <Navigation />
      <PublishBar />
      <div className="column max-w-4xl py-5">
        {hasAsked && (tournamentsFailed || !playersArrived) && (
          <p role="alert" className="notice notice-danger mb-4">
            The {tournamentsFailed ? 'tournaments' : 'players'} did not load.{' '}
            <button className="link" onClick={refreshRecords}>
              Try again
            </button>
          </p>
        )}
        {hasAsked ? <Screens /> : <p className="text-muted">Loading…</p>}
      </div>
    </>
  );
}
