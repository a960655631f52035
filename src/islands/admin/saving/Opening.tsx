import { Fragment, useEffect, useId, useState, type ReactNode } from 'react';
import { capitalised } from '../../../squash/text/wording.ts';
import { log } from '../../../stores/log.ts';
import { ownerCall } from '../../../stores/owner-call.ts';
import { useLoaded } from '../../use-loaded.ts';
import { $route } from '../route.ts';
import { browserTyping, renewTyping } from './browser-typing.ts';
import { Problem } from '../ui/Problem.tsx';
import { Screen } from '../ui/Screen.tsx';
import { findTyping } from './editor-typing.ts';
import { openEditor, type Editor, type RecordKind } from './editor.ts';

const BROWSER = { call: ownerCall, typing: browserTyping, session: (): Storage => sessionStorage };

interface Props<Form, Saved> {
  /** 0 for a new record. */
  id: number;
  kind: RecordKind<Form, Saved>;
  linkTo: (id: number) => string;
  /** The unsaved text, to show if the record does not load. */
  kept: { noun: string; read: (form: Form) => string };
  children: (editor: Editor<Form, Saved>) => ReactNode;
}

/** Opens a record's editor. A new record moves to its own address once saved, and carries on there. */
export function Opening<Form extends object, Saved>(props: Props<Form, Saved>): ReactNode {
  const { id, kind, linkTo, kept, children } = props;
  const { noun, idOf } = kind;
  async function open(): Promise<Editor<Form, Saved>> {
    await renewTyping();
    return openEditor(kind, id, BROWSER).catch((error: unknown) => {
      log('data', `${capitalised(noun)} ${id} failed to load: ${error}`);
      throw error;
    });
  }

  const [visit, setVisit] = useState({ id, count: 0 });
  const key = `editor ${useId()} ${visit.count}`;
  const { value: editor, failure, reload } = useLoaded(key, open, { isFixed: true });
  if (!Object.is(visit.id, id)) {
    const saved = editor?.$state.get().saved;
    setVisit({ id, count: visit.count + (saved && idOf(saved) === id ? 0 : 1) });
  }
  useEffect(
    () =>
      editor?.$state.listen(({ saved }, before) => {
        if (saved && !before?.saved) $route.open(linkTo(idOf(saved)), true);
      }),
    [editor],
  );

  if (editor) return <Fragment key={visit.count}>{children(editor)}</Fragment>;
  if (!failure) return <p className="text-muted">Loading…</p>;
  const [typing] = findTyping(kind, id, BROWSER);
  const unsaved = typing && kept.read(typing.form);
  return (
    <Screen title={`The ${noun} did not load`}>
      <Problem failure={failure} onRetry={reload} />
      {unsaved && (
        <>
          <h2 className="mt-4 mb-1 font-semibold">Your {kept.noun} is still kept</h2>
          <p className="card wrap-anywhere whitespace-pre-wrap">{unsaved}</p>
        </>
      )}
    </Screen>
  );
}
