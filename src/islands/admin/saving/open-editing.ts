import { atom, type ReadableAtom } from 'nanostores';
import { fieldsOf, type Typing } from './fields.ts';
import type { LocalDrafts } from './local-drafts.ts';

export interface Editing<Form, Saved> extends Typing<Form> {
  /** Null until a new record is first saved. */
  saved: Saved | null;
  clashes: (keyof Form)[];
  /** When the typing that this editor found on opening was typed. */
  restoredFrom: number | null;
  /** Whether the browser holds a copy of all unsaved typing. */
  isKept: boolean;
}

export type SaveOutcome = 'saved' | 'unchanged' | 'clash';

export interface Editor<Form, Saved> {
  $state: ReadableAtom<Editing<Form, Saved>>;
  edit: (change: Partial<Form>) => void;
  /** Ends a clash, with the value now in the form or the one given. */
  resolve: (field: keyof Form, change?: Partial<Form>) => void;
  /** Takes these fields from a save made beside the form, whatever is typed in them. */
  adopt: (saved: Saved, fields: (keyof Form)[]) => void;
  discard: () => void;
  /** A second call while it runs joins the first. */
  save: () => Promise<SaveOutcome>;
  /** Writes the local draft again, if another tab has taken it over or cleared the storage. */
  keepAgain: (removedKey: string | null) => void;
}

export interface EditingAccess<Form, Saved> {
  get: () => Editing<Form, Saved>;
  update: (change: Partial<Editing<Form, Saved>>) => void;
}

/** What differs from one kind of record to another. */
interface Kind<Form, Saved> {
  drafts: LocalDrafts<Form>;
  idOf: (saved: Saved) => number;
  formOf: (saved: Saved | null) => Form;
  hasUnsaved: (typing: Typing<Form>) => boolean;
  /** Carries typing over to a newer save. */
  caughtUp: (typing: Typing<Form>, saved: Saved) => Partial<Editing<Form, Saved>>;
  save: (access: EditingAccess<Form, Saved>) => Promise<SaveOutcome>;
}

/** An editor whose typing outlives a reload, another tab and a lost reply. */
export function openEditing<Form, Saved>(
  saved: Saved | null,
  { drafts, idOf, formOf, hasUnsaved, caughtUp, save }: Kind<Form, Saved>,
): Editor<Form, Saved> {
  const untouched = (from: Saved | null): Editing<Form, Saved> => {
    const form = formOf(from);
    const fresh = { unanswered: [], clashes: [], restoredFrom: null, isKept: true };
    return { saved: from, base: form, form, ...fresh };
  };

  const $state = atom(untouched(saved));
  /** A draft that was found stays under its old key until something is done with it here. */
  let heldKey: string | null = null;
  for (const { key, typedAt, ...typing } of drafts.of(saved ? idOf(saved) : 0)) {
    const restored = { ...$state.get(), ...(saved ? caughtUp(typing, saved) : typing) };
    if (hasUnsaved(restored)) {
      $state.set({ ...restored, restoredFrom: typedAt });
      heldKey = key;
      break;
    }
    drafts.drop(key);
  }

  let isWriter = false;
  function update(change: Partial<Editing<Form, Saved>>): void {
    const state = { ...$state.get(), ...change };
    const needsCopy = hasUnsaved(state) || state.unanswered.length > 0;
    const id = state.saved ? idOf(state.saved) : 0;
    const kept = needsCopy ? drafts.keep(id, state, heldKey) : null;
    if (!kept && heldKey) drafts.drop(heldKey);
    heldKey = kept?.key ?? null;
    isWriter = true;
    $state.set({ ...state, isKept: kept?.isKept ?? true });
  }

  let running: Promise<SaveOutcome> | null = null;
  return {
    $state,
    edit: (change) => update({ form: { ...$state.get().form, ...change } }),
    resolve(field, change) {
      const { base, form, clashes, saved: newest } = $state.get();
      update({
        base: { ...base, ...fieldsOf(formOf(newest), [field]) },
        form: { ...form, ...change },
        clashes: clashes.filter((other) => other !== field),
      });
    },
    adopt(newest, fields) {
      const [state, theirs] = [$state.get(), fieldsOf(formOf(newest), fields)];
      const [base, form] = [
        { ...state.base, ...theirs },
        { ...state.form, ...theirs },
      ];
      update(caughtUp({ ...state, base, form }, newest));
    },
    discard: () => update(untouched($state.get().saved)),
    save: () =>
      (running ??= save({ get: () => $state.get(), update }).finally(() => (running = null))),
    keepAgain(removedKey) {
      if (isWriter && (removedKey ?? heldKey) === heldKey) update({});
    },
  };
}
