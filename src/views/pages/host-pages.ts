import type { PageKind } from './page.ts';

export const HOST_FILES: PageKind[] = [];
