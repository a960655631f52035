import { useStore } from '@nanostores/react';
import { useState, type ReactNode } from 'react';
import { useAction, type Action } from '../../use-action.ts';
import { $route } from '../route.ts';
import { FormFailure } from './field-errors.ts';
import { Problem } from './Problem.tsx';
import { filledIn, keptTyping, useUnsavedWords } from '../saving/kept-typing.ts';

export interface Form<Values> {
  values: Values;
  edit: (changes: Partial<Values>) => void;
  /** What a text or a choice needs in order to show and edit this value. */
  bind: <Name extends keyof Values & string>(
    name: Name,
  ) => { field: Name; value: Values[Name]; onChange: (value: Values[Name]) => void };
  save: Action<[]>;
  /** Null while there is nothing to discard. */
  discard: (() => void) | null;
  standing: string;
}

/**
 * Lays the typing, kept under `name`, over the stored values until a save succeeds. Only what was
 * typed is sent, so a change made elsewhere to another field stays. `send` gives a new record's address.
 */
export function useForm<Values extends object>(
  name: string,
  stored: Values,
  send: (edits: Partial<Values>, values: Values) => Promise<string | void>,
): Form<Values> {
  const key = `form:${name}`;
  const $typed = keptTyping<Partial<Values>>(key, {});
  const typed = useStore($typed);
  const unsavedWords = useUnsavedWords(key);
  const [hasSaved, setHasSaved] = useState(false);
  const values = filledIn(stored, typed);
  const edits = Object.entries(values).filter(([field]) => field in typed && field in stored);

  const save = useAction(async () => {
    const askedAt = $route.get()?.path;
    const newAddress = await send(Object.fromEntries(edits) as Partial<Values>, values);
    // Typing that went on during the save stays, but must not start the next new record.
    if (newAddress || $typed.get() === typed) $typed.set({});
    setHasSaved(true);
    if (newAddress && $route.get()?.path === askedAt) $route.open(newAddress, true);
  });
  const edit = (changes: object): void => $typed.set({ ...$typed.get(), ...changes });

  function discard(): void {
    if (!confirm('Discard all that is not saved?')) return;
    $typed.set({});
    setHasSaved(false);
  }

  const atRest = hasSaved ? 'Saved.' : '';
  return {
    values,
    edit,
    bind: (field) => ({
      field,
      value: values[field],
      onChange: (value) => edit({ [field]: value }),
    }),
    save,
    discard: edits.length > 0 ? discard : null,
    standing: edits.length > 0 ? unsavedWords : atRest,
  };
}

interface Props {
  form: Pick<Form<unknown>, 'save' | 'discard' | 'standing'>;
  /** The label of the button that saves. */
  action: string;
  /** For a form that is not its screen's main one. */
  isMinor?: boolean;
  children: ReactNode;
}

/** Two columns of fields, and below them the way to save and its outcome. */
export function SaveForm({ form, action, isMinor, children }: Props): ReactNode {
  const { save, discard, standing } = form;
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        void save.run();
      }}
    >
      <FormFailure value={save.failure}>
        <div className="grid grid-cols-2 gap-x-3 gap-y-4">{children}</div>
      </FormFailure>
      <div className={isMinor ? 'mt-3 flex flex-wrap items-center gap-2' : 'action-bar'}>
        <Problem failure={save.failure} />
        <p role="status" className="flex-1 text-sm text-muted">
          {save.isBusy ? 'Saving…' : (discard || !isMinor) && standing}
        </p>
        {discard && !save.isBusy && (
          <button type="button" className="link min-h-11 px-1 text-sm" onClick={discard}>
            Discard
          </button>
        )}
        <button className={isMinor ? 'button' : 'button button-main'}>{action}</button>
      </div>
    </form>
  );
}
