import { Fragment, useEffect, useId, useState, type ReactNode } from 'react';
import { useLoaded } from '../../use-loaded.ts';
import { $route } from '../route.ts';
import { renewTyping } from './browser-typing.ts';
import { Problem } from '../ui/Problem.tsx';
import { Screen } from '../ui/Screen.tsx';
import type { Editor } from './open-editing.ts';

interface Props<Form, Saved> {
  /** 0 for a new record. */
  id: number;
  noun: string;
  open: (id: number) => Promise<Editor<Form, Saved>>;
  idOf: (saved: Saved) => number;
  linkTo: (id: number) => string;
  /** The unsaved text, to show if the record does not load. */
  kept: { noun: string; read: () => string | undefined };
  children: (editor: Editor<Form, Saved>) => ReactNode;
}

/** Opens a record's editor. A new record moves to its own address once saved, and carries on there. */
export function Opening<Form, Saved>(props: Props<Form, Saved>): ReactNode {
  const { id, noun, open, idOf, linkTo, kept, children } = props;
  const [visit, setVisit] = useState({ id, count: 0 });
  const key = `editor ${useId()} ${visit.count}`;
  const {
    value: editor,
    failure,
    reload,
  } = useLoaded(key, () => renewTyping().then(() => open(id)), { isFixed: true });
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
  const unsaved = kept.read();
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
