import { useStore } from '@nanostores/react';
import { useState, type ReactNode } from 'react';
import { isPublic } from '../../../api/rules/record-rules.ts';
import { href } from '../../../site/paths.ts';
import { noteSaved } from '../../../stores/last-saved.ts';
import { KeptTyping } from '../saving/KeptTyping.tsx';
import { SaveBar, useSave } from '../saving/SaveBar.tsx';
import { $noteOf, sendNotes } from '../notes/notes.ts';
import { $route } from '../route.ts';
import { Screen } from '../ui/Screen.tsx';
import { WritingLayout } from '../ui/WritingLayout.tsx';
import { titleOf } from '../ui/billing.ts';
import { FormFailure } from '../ui/field-errors.ts';
import { Clashes } from './Clashes.tsx';
import { Details } from './Details.tsx';
import { DraftButton } from './DraftButton.tsx';
import { LeadPicture } from './LeadPicture.tsx';
import { Publication } from './Publication.tsx';
import { Report } from './Report.tsx';
import { KnockOns, Result } from './Result.tsx';
import { Statements } from './Statements.tsx';
import { Pick, WriteUp } from './WriteUp.tsx';
import { hasPreview } from './changes.ts';
import type { MatchEditor } from './editor.ts';
import { fromDesk } from './from-desk.ts';

export function EditorForm({ editor }: { editor: MatchEditor }): ReactNode {
  const state = useStore(editor.$state);
  const note = useStore($noteOf)(state.saved?.match.id ?? 0);
  /** A save includes the desk's pick and line, as the screen shows them. */
  function takeInNote(): Promise<void> {
    editor.edit(fromDesk(editor.$state.get(), note));
    // A note that can't be sent now is sent later, and the server sees that it is used up.
    return sendNotes().catch(() => undefined);
  }
  const saving = useSave(editor, ({ match }) => noteSaved('match', match), takeInNote);

  const match = state.saved?.match;
  const section = { state, edit: editor.edit };
  // A new match needs its players first. They stay in place when it is saved.
  const [isNew] = useState(!match);
  const [isReporting] = useState($route.get()?.search.write === 'report');
  const details = <Details {...section} isNew={isNew} />;
  return (
    <Screen
      title={match ? titleOf(match) : 'New match'}
      aside={
        match &&
        isPublic(match) && (
          <a className="link" href={href(match.url)}>
            Public page
          </a>
        )
      }
    >
      <KeptTyping editor={editor} />
      {state.clashes.length > 0 && <Clashes state={state} resolve={editor.resolve} />}
      <FormFailure value={saving.failure}>
        {isNew && <div className="-mt-4 mb-6 border-b border-line pb-6">{details}</div>}
        <WritingLayout
          side={
            <>
              <Publication {...section} />
              {match && <LeadPicture id={match.id} />}
              {!isNew && details}
            </>
          }
        >
          {isReporting && <Report {...section} isFirst />}
          <WriteUp {...section} note={note} />
          <DraftButton editor={editor} />
          <Pick {...section} note={note} />
          <Result {...section} />
          {match && <KnockOns match={match} />}
          {!isReporting && <Report {...section} />}
          <Statements {...section} />
        </WritingLayout>
      </FormFailure>
      <SaveBar state={state} saving={saving} isBare={match?.from_draw && !hasPreview(state.form)} />
    </Screen>
  );
}
