import { currentRun, Derived } from './graph.ts';

/* The only safe caches of what is read from an archive. Callers must not change what they give. */

type Key = string | number | boolean | null | undefined;

/** One level for each key, which is quicker than joining them into one. */
type Level = Map<Key, unknown>;

/**
 * Caches a function of an archive or a site and some ids, until something that it read changes.
 * Whatever reads it is redone only if its value is then different.
 */
export function derive<Owner extends object, Keys extends Key[], Value>(
  work: (owner: Owner, ...keys: Keys) => Value,
): (owner: Owner, ...keys: Keys) => Value {
  const byOwner = new WeakMap<Owner, Level>();
  return (...args) => {
    let level = byOwner.get(args[0]);
    if (!level) byOwner.set(args[0], (level = new Map()));
    // The count comes first, as a call may leave out its last key.
    let key: Key = args.length;
    for (let place = 1; place < args.length; place++) {
      let next = level.get(key) as Level | undefined;
      if (!next) level.set(key, (next = new Map()));
      level = next;
      key = args[place] as Key;
    }
    let derived = level.get(key) as Derived<typeof args, Value> | undefined;
    if (!derived) level.set(key, (derived = new Derived(work, args)));
    return derived.get();
  };
}

/** For what one view asks several times, of its match or of each player. Only the last is kept. */
export function oncePerMatch<Archive extends object, Match extends object, Value>(
  work: (archive: Archive, match: Match, playerId: string) => Value,
): (archive: Archive, match: Match, playerId?: string) => Value {
  const lastAsked = new WeakMap<
    Archive,
    { run: number; match: Match; values: Map<string, Value> }
  >();
  return (archive, match, playerId = '') => {
    const run = currentRun();
    let last = lastAsked.get(archive);
    if (last?.run !== run || last.match !== match)
      lastAsked.set(archive, (last = { run, match, values: new Map() }));
    const { values } = last;
    if (!values.has(playerId)) values.set(playerId, work(archive, match, playerId));
    return values.get(playerId) as Value;
  };
}
