import { isDeepStrictEqual } from 'node:util';
import { wordsFor } from '../../../../api/fields/field-words.ts';
import { listed } from '../../../../squash/text/wording.ts';

/* How an exported record meets the stored one that it stands for. */

/** What a record can be known by. Two that share a key are the same. */
export type KeysOf<Record> = (record: Record, isExported: boolean) => string[];

/** Gives each exported record at most one stored one, and the reverse. The surest keys come first. */
export function pairUp<Common, Exported extends Common, Stored extends Common>(
  exported: Exported[],
  stored: Stored[],
  passes: KeysOf<Common>[],
): Map<Exported, Stored> {
  const pairs = new Map<Exported, Stored>();
  const free = new Set(stored);
  for (const keysOf of passes) {
    const keyed = [...free].flatMap((each) => keysOf(each, false).map((key) => ({ key, each })));
    const byKey = Map.groupBy(keyed, ({ key }) => key);
    for (const record of exported) {
      if (byKey.size === 0 || pairs.has(record)) continue;
      const found = keysOf(record, true)
        .flatMap((key) => byKey.get(key) ?? [])
        .find(({ each }) => free.has(each));
      if (found && free.delete(found.each)) pairs.set(record, found.each);
    }
  }
  return pairs;
}

const isBlank = (value: unknown): boolean =>
  (value ?? '') === '' || (Array.isArray(value) && value.length === 0);

/** The exported fields that the stored record has nothing in. */
export function gapsIn<Fields extends object>(stored: object, exported: Fields): Partial<Fields> {
  const gaps = Object.entries(exported).filter(
    ([name, value]) => !isBlank(value) && isBlank(Reflect.get(stored, name)),
  );
  return Object.fromEntries(gaps) as Partial<Fields>;
}

const WORDS: Record<string, string> = { draft: 'the published or draft state' };

/** Says what the file has that was not taken, if anything. */
export function notTaken(title: string, stored: object, exported: object): string[] {
  const words = Object.entries(exported)
    .filter(
      ([name, value]) => !isBlank(value) && !isDeepStrictEqual(value, Reflect.get(stored, name)),
    )
    .map(([name]) => WORDS[name] ?? wordsFor(name) ?? `the ${name.replaceAll('_', ' ')}`);
  if (words.length === 0) return [];
  return [`${title} differs from the file in ${listed(words)}, and stays as the archive has it.`];
}
