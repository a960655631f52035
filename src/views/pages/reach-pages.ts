import type { PageKind } from './page.ts';

export const REACH: PageKind[] = [];
