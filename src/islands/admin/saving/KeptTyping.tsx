import { useStore } from '@nanostores/react';
import { useEffect, type ReactNode } from 'react';
import { momentOf } from '../ui/moment.ts';
import type { Editor } from './editor.ts';

/** Guards an editor's typing while it is on screen, and says when earlier typing has come back. */
export function KeptTyping<Form, Saved>({ editor }: { editor: Editor<Form, Saved> }): ReactNode {
  const state = useStore(editor.$state);
  useEffect(() => {
    const onStorage = ({ key, newValue }: StorageEvent): void => {
      if (newValue === null) editor.keepAgain(key);
    };
    addEventListener('storage', onStorage);
    return () => removeEventListener('storage', onStorage);
  }, [editor]);

  if (state.restoredFrom === null) return null;
  return (
    <div className="notice mb-4 flex items-center justify-between gap-3">
      <p role="status">Your unsaved typing of {momentOf(state.restoredFrom)} is back.</p>
      <button
        className="button"
        onClick={() => confirm('Discard all that is not saved?') && editor.discard()}
      >
        Discard
      </button>
    </div>
  );
}
