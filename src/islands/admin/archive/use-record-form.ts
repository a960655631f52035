import { useState } from 'react';
import { refreshRecords } from '../../../stores/admin/records.ts';
import { $route } from '../../../stores/admin/route.ts';
import { useAction, type Action } from '../../use-action.ts';

export interface RecordForm<Values> {
  values: Values;
  edit: (changes: Partial<Values>) => void;
  save: Action<[]>;
  state: 'untouched' | 'edited' | 'saved';
}

/**
 * Lays the typing over the stored values until a save succeeds. Only what was typed is sent,
 * so a change made elsewhere to another field stays. `send` gives a new record's address.
 */
export function useRecordForm<Values extends object>(
  stored: Values,
  send: (edits: Partial<Values>) => Promise<string | undefined>,
): RecordForm<Values> {
  const [edits, setEdits] = useState<Partial<Values>>({});
  const [hasSaved, setHasSaved] = useState(false);

  const save = useAction(async () => {
    const askedAt = $route.get()?.path;
    const newAddress = await send(edits);
    await refreshRecords();
    // Typing that went on during the save stays.
    setEdits((now) => (now === edits ? {} : now));
    setHasSaved(true);
    if (newAddress && $route.get()?.path === askedAt) $route.open(newAddress, true);
  });

  const restingState = hasSaved ? 'saved' : 'untouched';
  return {
    values: { ...stored, ...edits },
    edit: (changes) => setEdits((now) => ({ ...now, ...changes })),
    save,
    state: Object.keys(edits).length > 0 ? 'edited' : restingState,
  };
}
