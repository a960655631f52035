import { isRecording, Source } from './graph.ts';
import { isSame, TRACKED } from './same.ts';

interface State<Fields> {
  values: Fields;
  sources: Record<string, Source> | undefined;
}

type Tracked<Fields> = Fields & { [TRACKED]: State<Fields> };

/**
 * Makes the function that gives a record's next state. If only these details differ it is the same
 * object, and only their readers are out of date. If any other field does, it is a new one.
 */
export function withDetails<Fields extends object>(
  details: readonly (keyof Fields & string)[],
): (next: Fields, present?: Fields) => Fields {
  const isDetail = new Set<string>(details);
  const coreOf = (fields: Fields): object => {
    const core: Record<string, unknown> = {};
    for (const name in fields) if (!isDetail.has(name)) core[name] = fields[name];
    return core;
  };
  const getters: PropertyDescriptorMap = {};
  for (const name of details) {
    getters[name] = {
      enumerable: true,
      get(this: Tracked<Fields>): unknown {
        const state = this[TRACKED];
        if (isRecording()) ((state.sources ??= {})[name] ??= new Source()).read();
        return state.values[name];
      },
    };
  }

  return (next, present) => {
    const state = (present as Tracked<Fields> | undefined)?.[TRACKED];
    if (!present || !state || !isSame(coreOf(state.values), coreOf(next))) {
      const value: State<Fields> = { values: next, sources: undefined };
      const record = Object.defineProperty(coreOf(next), TRACKED, { value });
      return Object.defineProperties(record, getters) as Fields;
    }
    const values = { ...next };
    for (const name of details) {
      if (isSame(state.values[name], next[name])) values[name] = state.values[name];
      else state.sources?.[name]?.changed();
    }
    state.values = values;
    return present;
  };
}
