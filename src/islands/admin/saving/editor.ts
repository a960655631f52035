import { atom, type ReadableAtom } from 'nanostores';
import type { Client } from '../../../api/client.ts';
import { ApiError } from '../../../api/errors.ts';
import { newRequestId } from '../ui/request-id.ts';
import { claimKey, findTyping, type Storages } from './editor-typing.ts';
import { differing, fieldsOf, type Comparison, type Typing } from './fields.ts';

export interface Editing<Form, Saved> extends Typing<Form> {
  /** Null until a new record is first saved. */
  saved: Saved | null;
  clashes: (keyof Form)[];
  hasUnsaved: boolean;
  /** Where the typing is kept. Typing that was found stays where it was until it is touched. */
  key: string | null;
  /** When the typing that this editor found on opening was typed. */
  restoredFrom: number | null;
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
  /** Keeps the typing again, if another tab has taken it over or cleared the storage. */
  keepAgain: (removedKey: string | null) => void;
}

export interface Saving<Form, Saved> {
  call: Client;
  get: () => Editing<Form, Saved>;
  update: (change: Partial<Editing<Form, Saved>>) => void;
}

/** Each try at adding a record has the same `request_id`, so that the server can add it once. */
export type Sent<Form> = Form & { request_id?: string | undefined };

/** All that differs from one kind of record to another. */
export interface RecordKind<Form, Saved> {
  noun: string;
  blank: Form;
  idOf: (saved: Saved) => number;
  formOf: (saved: Saved) => Form;
  load: (call: Client, id: number) => Promise<Saved>;
  /** The stored record that a new one turns out to be, if any. */
  findSaved?: (saving: Saving<Form, Saved>) => Promise<Saved | undefined>;
  /** Sets the typing against a newer save, whose form is `theirs`. */
  compare: (state: Editing<Form, Saved>, theirs: Form, newest: Saved) => Comparison<Form>;
  /** Throws if the form is not fit to send. */
  check: (base: Form, form: Form, now: Date) => void;
  /** Writes what has changed and notes the answer. Gives whether there was anything to write. */
  send: (saving: Saving<Form, Saved>, sent: Sent<Form>) => Promise<boolean>;
}

const MAX_TRIES = 3;

/** An editor whose typing outlives a reload, another tab and a lost reply. A new record's id is 0. */
export async function openEditor<Form extends object, Saved>(
  kind: RecordKind<Form, Saved>,
  id: number,
  { call, ...storages }: Storages & { call: Client },
): Promise<Editor<Form, Saved>> {
  type State = Editing<Form, Saved>;
  const fields = Object.keys(kind.blank) as (keyof Form)[];
  const formOf = (saved: Saved | null): Form => (saved ? kind.formOf(saved) : kind.blank);
  const isChanged = ({ base, form }: State): boolean => differing(fields, base, form).length > 0;

  function untouched(saved: Saved | null): State {
    const form = formOf(saved);
    const fresh = { unanswered: [], clashes: [], hasUnsaved: false, key: null, restoredFrom: null };
    return { saved, base: form, form, ...fresh };
  }

  /** A field that clashes keeps its old base, so that it clashes again until the owner has chosen. */
  function caughtUp(state: State, saved: Saved | null): State {
    if (!saved) return state;
    const theirs = kind.formOf(saved);
    const { taken, clashes, combined } = kind.compare(state, theirs, saved);
    const base = { ...theirs, ...fieldsOf(state.base, clashes) };
    const form = { ...state.form, ...fieldsOf(theirs, taken), ...combined };
    return { ...state, saved, clashes, base, form };
  }

  const $state = atom(untouched(id === 0 ? null : await kind.load(call, id)));
  const get = (): State => $state.get();
  for (const { typedAt, ...found } of findTyping(kind, id, storages)) {
    const restored = caughtUp({ ...get(), ...found }, get().saved);
    if (isChanged(restored)) {
      $state.set({ ...restored, hasUnsaved: true, restoredFrom: typedAt });
      break;
    }
    storages.typing.settle(found.key);
  }

  const editorId = newRequestId();
  let isWriter = false;
  function update(change: Partial<State>): void {
    const [state, earlierKey] = [{ ...get(), ...change }, get().key];
    const { saved, base, form, unanswered } = state;
    const hasUnsaved = isChanged(state);
    let key: string | null = null;
    if (hasUnsaved || unanswered.length > 0) {
      key = claimKey(kind.noun, saved ? kind.idOf(saved) : 0, editorId, storages);
      const text = JSON.stringify({ base, form, unanswered, typedAt: Date.now() });
      storages.typing.write(key, text, earlierKey ?? key);
    } else if (earlierKey) storages.typing.settle(earlierKey);
    isWriter = true;
    $state.set({ ...state, hasUnsaved, key });
  }

  const saving = { call, get, update };
  async function catchUp(): Promise<void> {
    const { saved } = get();
    const newest = await (saved ? kind.load(call, kind.idOf(saved)) : kind.findSaved?.(saving));
    if (newest) update(caughtUp(get(), newest));
  }

  /** Saves what was typed on top of the newest version, or stops at a clash. */
  async function save(tries: number): Promise<SaveOutcome> {
    if (get().clashes.length === 0) await catchUp();
    const { saved, base, form, clashes, unanswered } = get();
    if (clashes.length > 0) return 'clash';
    kind.check(base, form, new Date());

    const firstTry: Sent<Form> | undefined = unanswered[0];
    const request_id = saved ? undefined : (firstTry?.request_id ?? newRequestId());
    const sent = { ...form, request_id };
    update({ unanswered: [...unanswered, sent] });
    try {
      const wrote = await kind.send(saving, sent);
      update({ unanswered: [], restoredFrom: null });
      // This only renews what the server works out from the record: the save stands without it.
      await catchUp().catch(() => undefined);
      return wrote || unanswered.length > 0 ? 'saved' : 'unchanged';
    } catch (error) {
      const isRefusal = error instanceof ApiError && error.status < 500;
      if (isRefusal) update({ unanswered });
      if (isRefusal && error.field === 'version' && tries > 1) return save(tries - 1);
      throw error;
    }
  }

  let running: Promise<SaveOutcome> | null = null;
  return {
    $state,
    edit: (change) => update({ form: { ...get().form, ...change } }),
    resolve(field, change) {
      const { base, form, clashes, saved } = get();
      update({
        base: { ...base, ...fieldsOf(formOf(saved), [field]) },
        form: { ...form, ...change },
        clashes: clashes.filter((other) => other !== field),
      });
    },
    adopt(newest, adopted) {
      const theirs = fieldsOf(formOf(newest), adopted);
      const typing = { base: { ...get().base, ...theirs }, form: { ...get().form, ...theirs } };
      update(caughtUp({ ...get(), ...typing }, newest));
    },
    discard: () => update(untouched(get().saved)),
    save: () => (running ??= save(MAX_TRIES).finally(() => (running = null))),
    keepAgain(removedKey) {
      if (isWriter && (removedKey === null || removedKey === get().key)) update({});
    },
  };
}
