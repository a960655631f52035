import { z } from 'zod';

export const pasteInput = z.object({ text: z.string() });
export const pasteReview = z.object({});
export const pasteOutcome = z.object({});
