import { z } from 'zod';

/** What a calendar or a feed reader holds a copy of, and must be told has changed. */
export type Amendable = 'match' | 'tournament' | 'write-up' | 'day' | 'feeds';

export const amendmentKey = (kind: Amendable, id: number): string => `${kind}-${id}`;

/** A day is amended when a match is moved or taken down, under an id such as 20300507. */
export const dayId = (day: string): number => Number(day.replaceAll('-', ''));

export const amendments = z
  .record(z.string(), z.object({ count: z.int(), at: z.string() }))
  .describe(
    'How often and when last a match or tournament was moved, a write-up corrected, or a day or the feeds changed, by keys such as match-7, tournament-2, write-up-7, day-20300507 and feeds-0',
  );
export type Amendments = z.infer<typeof amendments>;
