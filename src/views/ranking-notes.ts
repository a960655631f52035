import type { Snapshot } from '../api/records/snapshot.ts';
import { listKey, listTitle } from '../squash/tour/rankings/index.ts';
import type { Site } from './site.ts';

/** What happened to the ranking lists, as a release's notes say it. */
export function rankingNotes(before: Site | null, { rankings = [], removed }: Snapshot): string[] {
  const known = before && new Set(before.archive.rankings.map(listKey));
  const verbFor = (key: string): string => {
    if (!known) return 'Added or corrected';
    return known.has(key) ? 'Corrected' : 'Added';
  };
  return [
    ...rankings.map((list) => `${verbFor(listKey(list))} the ${listTitle(list)}`),
    ...(removed.rankings ?? [])
      .filter((list) => known?.has(listKey(list)) ?? true)
      .map((list) => `Removed the ${listTitle(list)}`),
  ];
}
