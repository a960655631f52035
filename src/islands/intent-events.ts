/** Bubbles from an island once it can handle clicks. Hydration alone is too early: React defers it. */
export const INTENT_READY = 'intent:ready';

/** Astro raises this when an island's code cannot load, and an island may raise it for its own files. */
export const INTENT_FAILED = 'astro:hydration-error';
