/* Apart from the schemas, so that browsers need not load zod. */

/** The answer "It is right as it stands". */
export const AS_STATED = 'as_stated';
/** The answer that leaves a question's line out. */
export const SKIP = 'skip';
/** In place of a key or a kind, it stands for every question. */
export const EVERY_KIND = 'all';
