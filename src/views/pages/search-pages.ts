import type { PageKind } from './page.ts';

export const SEARCH: PageKind[] = [];
