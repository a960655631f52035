import { hash } from 'node:crypto';

const LENGTH = 12;

/** Enough of a text for an export to show later whether the archive still has the same. */
export const textHash = (text: string): string => text && hash('sha256', text).slice(0, LENGTH);
