import type { Snapshot } from './snapshot.ts';

export const DRAFT_KINDS = ['match', 'article'] as const;

export interface DraftAddress {
  kind: (typeof DRAFT_KINDS)[number];
  id: number;
}

/** What publishing one draft would add to the snapshot. */
export type Draft = DraftAddress &
  Required<Pick<Snapshot, 'players' | 'matches' | 'articles' | 'missing_pictures'>>;
