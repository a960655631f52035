import type { ReactNode } from 'react';
import { log } from '../../../stores/log.ts';
import { ownerCall } from '../../../stores/owner-call.ts';
import { $siteSettings, $tournamentRecords } from '../../../stores/records.ts';
import { Opening } from '../saving/Opening.tsx';
import { BROWSER } from '../saving/local-drafts.ts';
import { $route, adminLink } from '../route.ts';
import { EditorForm } from './EditorForm.tsx';
import { openEditor, type MatchEditor } from './editor.ts';
import { localDrafts } from './local-drafts.ts';

async function open(id: number): Promise<MatchEditor> {
  const asked = Number($route.get()?.search.tournament);
  const isKnown = $tournamentRecords.get().some(({ tourn_id }) => tourn_id === asked);
  const tournamentId = isKnown ? asked : $siteSettings.get()?.current_tourn_id;
  try {
    return await openEditor({ call: ownerCall, drafts: localDrafts(BROWSER), id, tournamentId });
  } catch (error) {
    log('data', `Match ${id} failed to load: ${error}`);
    throw error;
  }
}

export default function Editor({ id }: { id: number }): ReactNode {
  return (
    <Opening
      id={id}
      noun="match"
      open={open}
      idOf={({ match }) => match.id}
      linkTo={(to) => adminLink('update', { id: to })}
      kept={{ noun: 'write-up', read: () => localDrafts(BROWSER).of(id)[0]?.form.summary }}
    >
      {(editor) => <EditorForm editor={editor} />}
    </Opening>
  );
}
