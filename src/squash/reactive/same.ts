/** Marks a record whose fields change in place, so that only its identity can be compared. */
export const TRACKED = Symbol('tracked');

const isSameList = (one: readonly unknown[], other: readonly unknown[]): boolean =>
  one.length === other.length && one.every((each, index) => isSame(each, other[index]));

/** Compares arrays, maps, sets and plain objects by content and order, and all else by identity. */
export function isSame(one: unknown, other: unknown): boolean {
  if (Object.is(one, other)) return true;
  if (!one || !other || typeof one !== 'object' || typeof other !== 'object') return false;
  if (Object.getPrototypeOf(one) !== Object.getPrototypeOf(other)) return false;
  if (Array.isArray(one)) return isSameList(one, other as unknown[]);
  if (one instanceof Map || one instanceof Set)
    return isSameList([...one], [...(other as Iterable<unknown>)]);
  if (Object.getPrototypeOf(one) !== Object.prototype || TRACKED in one || TRACKED in other)
    return false;
  return (
    isSameList(Object.keys(one), Object.keys(other)) &&
    isSameList(Object.values(one), Object.values(other))
  );
}
