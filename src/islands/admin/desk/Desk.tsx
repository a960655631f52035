import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { FollowForm, Following } from '../follow/Following.tsx';
import { PasteBox } from '../paste/PasteBox.tsx';
import { $paste, $pasteOutcome, amendPaste, outcomeInWords } from '../paste/paste.ts';
import { adminLink } from '../route.ts';
import { AtTournament } from '../ui/AtTournament.tsx';
import { Screen } from '../ui/Screen.tsx';
import { DayList } from './DayList.tsx';
import { DrawConflicts } from './DrawConflicts.tsx';
import { StaleWriteUps } from './StaleWriteUps.tsx';
import { ZoneQuestion } from './ZoneQuestion.tsx';

export default function Desk(): ReactNode {
  const hasText = useStore($paste).text.trim() !== '';
  const outcome = useStore($pasteOutcome);
  return (
    <Screen
      title="Desk"
      aside={
        <a className="button" href={adminLink('draw')}>
          The draw
        </a>
      }
    >
      <AtTournament>
        {(tournament) => (
          <>
            <PasteBox rows={2} />
            {hasText && (
              <div className="mt-2 flex justify-end gap-2">
                <button className="button" onClick={() => amendPaste({ text: '' })}>
                  Clear
                </button>
                <a className="button button-main" href={adminLink('paste')}>
                  Review
                </a>
              </div>
            )}
            {!hasText && outcome?.tourn_id === tournament.tourn_id && (
              <p role="status" className="notice mt-3">
                {outcomeInWords(outcome)}
              </p>
            )}
            <FollowForm key={tournament.tourn_id} tournamentId={tournament.tourn_id} />
            <Following tournamentId={tournament.tourn_id} />
            <ZoneQuestion tournament={tournament} />
            <DrawConflicts />
            <StaleWriteUps />
            <DayList tournament={tournament} />
          </>
        )}
      </AtTournament>
    </Screen>
  );
}
