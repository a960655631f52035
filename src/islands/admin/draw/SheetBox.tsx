import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import type { TournamentRecord } from '../../../api/records/tournament.ts';
import type { Action } from '../../use-action.ts';
import { Refusal } from '../review/Refusal.tsx';
import { Text } from '../ui/Field.tsx';
import { editSheet, isAnswerUnchecked, sheetOf } from './unsaved.ts';

const EXAMPLE = '[1] Ann One (NZL) bye\nBea Two v Cat Three\nDot Four v Qualifier';

interface Props {
  tournament: TournamentRecord;
  /** With a bracket in view, pasting is the lesser job. */
  isMinor: boolean;
  check: Action<[]>;
}

export function SheetBox({ tournament, isMinor, check }: Props): ReactNode {
  const sheet = useStore(sheetOf(tournament));
  const isUnchecked =
    sheet.checked?.text !== sheet.text || (isAnswerUnchecked(sheet) && !check.isBusy);

  return (
    <div className="mt-3">
      <Text
        label={isMinor ? 'Paste the draw again' : 'Paste the draw'}
        hint={
          isMinor
            ? undefined
            : 'From top to bottom, a name or a pair on each line, with its byes. Nothing is saved until you have checked it.'
        }
        rows={isMinor ? 2 : 8}
        placeholder={isMinor ? undefined : EXAMPLE}
        spellCheck={false}
        autoCorrect="off"
        value={sheet.text}
        onChange={(text) => editSheet(tournament, text)}
      />
      <Refusal failure={check.failure} />
      {sheet.text.trim() !== '' && (isUnchecked || !isMinor) && (
        <div className="mt-2 flex justify-end">
          <button className={isMinor ? 'button' : 'button button-main'} onClick={() => check.run()}>
            {check.isBusy ? 'Reading…' : 'Check the draw'}
          </button>
        </div>
      )}
    </div>
  );
}
