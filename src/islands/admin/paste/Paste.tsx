import { useStore } from '@nanostores/react';
import { useState, type ReactNode } from 'react';
import type { TournamentRecord } from '../../../api/records/tournament.ts';
import { AtTournament } from '../ui/AtTournament.tsx';
import { Choice, Text } from '../ui/Field.tsx';
import { Screen } from '../ui/Screen.tsx';
import { DRAW_OPTIONS } from '../ui/billing.ts';
import { PasteBox } from './PasteBox.tsx';
import { PasteReview } from './PasteReview.tsx';
import { $paste, amendPaste } from './paste.ts';
import { roundOptions } from './rounds.ts';

const FROM_TEXT = ['', 'From the text'] as const;

function PasteDefaults({ tournament }: { tournament: TournamentRecord }): ReactNode {
  const { round, draw } = useStore($paste);
  const [startsOpen] = useState(Boolean(round ?? draw));
  return (
    <details open={startsOpen}>
      <summary className="cursor-pointer py-3 text-sm font-semibold">
        Round or draw missing from the text?
      </summary>
      <div className="mb-3 grid gap-3 sm:grid-cols-2">
        <Choice
          label="Round"
          field="round"
          value={round ?? ''}
          onChange={(chosen) => amendPaste({ round: chosen || undefined })}
          options={[FROM_TEXT, ...roundOptions(tournament)]}
        />
        <Choice
          label="Draw"
          field="draw"
          value={draw ?? ''}
          onChange={(chosen) => amendPaste({ draw: chosen || undefined })}
          options={[FROM_TEXT, ...DRAW_OPTIONS]}
        />
      </div>
    </details>
  );
}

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
                <Text
                  label="Day"
                  field="date"
                  type="date"
                  className="mt-3 sm:max-w-sm"
                  hint="Moves the fixtures, or the results if there are none, and dates any line without a day."
                  value={paste.date ?? ''}
                  onChange={(day) => amendPaste({ date: day || undefined, date_overrides: true })}
                />
                <PasteDefaults tournament={tournament} />
                <PasteReview
                  tournament={tournament}
                  input={{ ...paste, tourn_id: tournament.tourn_id }}
                />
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
