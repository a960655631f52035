import { spanOf } from '../../squash/players/span.ts';

/** Matches may be missing between the strip's marks, so its title claims no run. */
export const FORM_TITLE = `Results ${spanOf([])}, latest last`;
