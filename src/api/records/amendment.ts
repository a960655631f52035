import { z } from 'zod';

/** What a calendar or a feed reader holds a copy of, and must be told has changed. */
export type Amendable = 'match' | 'tournament' | 'write-up';

export const amendmentKey = (kind: Amendable, id: number): string => `${kind}-${id}`;

export const amendments = z
  .record(z.string(), z.object({ count: z.int(), at: z.string() }))
  .describe(
    'How often and when last a match or tournament was moved, or a write-up corrected, by keys such as match-7, tournament-2 and write-up-7',
  );
export type Amendments = z.infer<typeof amendments>;
