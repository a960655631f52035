import { accentShades } from '../../site/accent.ts';
import { PICTURE_FALLBACKS } from '../../site/picture-paths.ts';
import { onePage } from '../route.ts';

/** The court that stands in for a missing picture, with its lines in the accent colour. */
export const PLACEHOLDER = onePage(PICTURE_FALLBACKS.generic, ({ settings }) => ({
  colour: accentShades(settings.accent).darkFill,
}));
