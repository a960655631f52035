import type { ReactNode } from 'react';
import { $tournamentRecords, $workingTournamentId } from '../../../stores/records.ts';
import { Opening } from '../saving/Opening.tsx';
import { $route, adminLink } from '../route.ts';
import { EditorForm } from './EditorForm.tsx';
import { matchKind } from './editor.ts';

export default function Editor({ id }: { id: number }): ReactNode {
  const asked = Number($route.get()?.search.tournament);
  const isKnown = $tournamentRecords.get().some(({ tourn_id }) => tourn_id === asked);
  return (
    <Opening
      id={id}
      kind={matchKind(isKnown ? asked : $workingTournamentId.get())}
      linkTo={(to) => adminLink('update', { id: to })}
      kept={{ noun: 'write-up', read: (form) => form.summary }}
    >
      {(editor) => <EditorForm editor={editor} />}
    </Opening>
  );
}
