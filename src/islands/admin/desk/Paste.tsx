import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { $paste } from '../../../stores/admin/desk/paste.ts';
import { Screen } from '../ui/Screen.tsx';
import { AtTournament } from './AtTournament.tsx';
import { PasteBox } from './PasteBox.tsx';
import { PasteDefaults } from './PasteDefaults.tsx';
import { Review } from './Review.tsx';

export default function Paste(): ReactNode {
  const paste = useStore($paste);
  return (
    <Screen title="Paste">
      <AtTournament>
        {(tournament) => (
          <>
            <PasteBox rows={4} />
            {paste.text.trim() ? (
              <>
                <PasteDefaults tournament={tournament} />
                <Review input={{ ...paste, tourn_id: tournament.tourn_id }} />
              </>
            ) : (
              <p className="mt-3 text-muted">
                Copy the day’s results and the next order of play from the tournament’s site, with
                their headings. Nothing is saved until you confirm.
              </p>
            )}
          </>
        )}
      </AtTournament>
    </Screen>
  );
}
