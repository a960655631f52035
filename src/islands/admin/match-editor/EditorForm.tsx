import { useStore } from '@nanostores/react';
import { useState, type ReactNode } from 'react';
import type { NoteRecord } from '../../../api/records/note.ts';
import { isPublic } from '../../../api/rules/record-rules.ts';
import { href } from '../../../site/paths.ts';
import { noteSaved } from '../../../stores/last-saved.ts';
import { useAction } from '../../use-action.ts';
import { KeptTyping } from '../saving/KeptTyping.tsx';
import { SaveBar, saveOrPublish } from '../saving/SaveBar.tsx';
import type { SaveOutcome } from '../saving/open-editing.ts';
import { $noteOf, sendNotes } from '../notes/notes.ts';
import { Screen } from '../ui/Screen.tsx';
import { titleOf } from '../ui/billing.ts';
import { FormFailure } from '../ui/field-errors.ts';
import { Clashes } from './Clashes.tsx';
import { DraftButton } from './DraftButton.tsx';
import { Fixture, When } from './Fixture.tsx';
import { Players } from './Players.tsx';
import { Publication } from './Publication.tsx';
import { KnockOns, Result } from './Result.tsx';
import { Statements } from './Statements.tsx';
import { Pick, WriteUp } from './WriteUp.tsx';
import { hasPreview } from './changes.ts';
import type { MatchEditor } from './editor.ts';
import { fromDesk } from './from-desk.ts';
import { hasUnsaved } from './state.ts';

/** Saves what the screen shows, which includes the desk's pick and line. */
async function saveWithNote(
  editor: MatchEditor,
  note: NoteRecord,
  publishesNow = false,
): Promise<SaveOutcome> {
  editor.edit(fromDesk(editor.$state.get(), note));
  // A note that can't be sent now is sent later, and the server sees that it is used up.
  await sendNotes().catch(() => undefined);
  return saveOrPublish(editor, publishesNow);
}

export function EditorForm({ editor }: { editor: MatchEditor }): ReactNode {
  const state = useStore(editor.$state);
  const [outcome, setOutcome] = useState<SaveOutcome | null>(null);
  const note = useStore($noteOf)(state.saved?.match.id ?? 0);
  const saving = useAction(async (publishesNow?: boolean) => {
    setOutcome(null);
    const ended = await saveWithNote(editor, note, publishesNow);
    const saved = editor.$state.get().saved?.match;
    if (saved && ended === 'saved') noteSaved(saved);
    setOutcome(ended);
  });

  const match = state.saved?.match;
  const section = { state, edit: editor.edit };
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
        <Fixture {...section} />
        <Players {...section} />
        <When {...section} />
        <Pick {...section} note={note} />
        <DraftButton editor={editor} />
        <WriteUp {...section} note={note} />
        <Statements {...section} />
        <Result {...section} />
        {match && <KnockOns match={match} />}
        <Publication {...section} />
      </FormFailure>
      <SaveBar
        {...{ state, saving, outcome }}
        hasUnsaved={hasUnsaved(state)}
        isBare={match?.from_draw && !hasPreview(state.form)}
      />
    </Screen>
  );
}
