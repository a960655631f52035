import { PATHS } from '../../site/paths.ts';
import { SIZED_PICTURES } from '../../site/picture-paths.ts';

export const ADMIN_FILE = `${PATHS.admin}/index.html`;

/** The admin's page, and the code and artwork that it loads. None holds the owner's writing. */
export function isForAdmin(file: string): boolean {
  if (file.startsWith(SIZED_PICTURES)) return false;
  return file === ADMIN_FILE || file.startsWith('/_astro/') || file.endsWith('.svg');
}
