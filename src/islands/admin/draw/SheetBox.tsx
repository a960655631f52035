import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import type { TournamentRecord } from '../../../api/records/tournament.ts';
import { useAction } from '../../use-action.ts';
import { Text } from '../ui/Field.tsx';
import { Problem } from '../ui/Problem.tsx';
import { checkSheet, sheetOf } from './unsaved.ts';

const EXAMPLE = '[1] Ann One (NZL) bye\nBea Two v Cat Three\nDot Four v Qualifier';

interface Props {
  tournament: TournamentRecord;
  /** With a bracket in view, pasting is the lesser job. */
  isMinor: boolean;
}

export function SheetBox({ tournament, isMinor }: Props): ReactNode {
  const $sheet = sheetOf(tournament);
  const sheet = useStore($sheet);
  const check = useAction(() => checkSheet(tournament));
  const problems = check.failure ? check.failure.problems : sheet.problems;
  const isUnchecked = sheet.text.trim() !== '' && !sheet.problems;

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
        onChange={(text) => $sheet.set({ ...sheet, text, problems: null })}
      />
      <Problem failure={check.failure} />
      {problems
        ?.filter(({ message }) => !check.failure?.message.includes(message))
        .map(({ line, message }) => (
          <p key={`${line} ${message}`} className="notice mt-2 text-sm">
            Line {line}: {message}
          </p>
        ))}
      {(isUnchecked || (sheet.text.trim() !== '' && !isMinor)) && (
        <div className="mt-2 flex justify-end">
          <button className={isMinor ? 'button' : 'button button-main'} onClick={() => check.run()}>
            {check.isBusy ? 'Reading…' : 'Check the draw'}
          </button>
        </div>
      )}
    </div>
  );
}
