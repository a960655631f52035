import { z } from 'zod';
import { playerRecord } from './records.ts';

const playerSearch = z.object({
  status: z.enum(['found', 'ambiguous', 'unknown']),
  candidates: z.array(playerRecord),
});

export const playerCheck = z.object({
  playerOne: playerSearch,
  playerTwo: playerSearch,
  headToHead: z
    .object({
      wins_one: z.int(),
      wins_two: z.int(),
      matches: z.array(z.int()).describe('The meetings that count, oldest first'),
      earlier: z
        .object({ wins_one: z.int(), wins_two: z.int() })
        .optional()
        .describe('From before the archive, and not in the counts above'),
      walkovers: z.array(z.int()),
    })
    .nullable()
    .describe('Null unless both players are found'),
});
export type PlayerCheck = z.infer<typeof playerCheck>;
