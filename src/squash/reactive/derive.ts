import { currentRun, Derived } from './graph.ts';
import { isSame } from './same.ts';

/* The only safe caches of what is read from an archive. Callers must not change what they give. */

type Key = string | number | boolean | null | undefined;

/** As `derive`, for work that can start from its last value. The outcome must not depend on that. */
export function deriveFrom<Owner extends object, Keys extends Key[], Value>(
  work: (previous: NoInfer<Value> | undefined, owner: Owner, ...keys: Keys) => Value,
): (owner: Owner, ...keys: Keys) => Value {
  const byOwner = new WeakMap<Owner, Map<Key, Derived<Value>>>();
  return (owner, ...keys) => {
    let values = byOwner.get(owner);
    if (!values) byOwner.set(owner, (values = new Map()));
    const key = keys.length > 1 ? keys.join('\n') : keys[0];
    let derived = values.get(key);
    if (!derived) {
      derived = new Derived<Value>((previous) => work(previous, owner, ...keys), isSame);
      values.set(key, derived);
    }
    return derived.get();
  };
}

/**
 * Caches a function of an archive or a site and some ids, until something that it read changes.
 * Whatever reads it is redone only if its value is then different.
 */
export function derive<Owner extends object, Keys extends Key[], Value>(
  work: (owner: Owner, ...keys: Keys) => Value,
): (owner: Owner, ...keys: Keys) => Value {
  return deriveFrom<Owner, Keys, Value>((_previous, owner, ...keys) => work(owner, ...keys));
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
