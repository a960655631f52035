import { accentShades } from '../../site/accent.ts';
import { PICTURE_FALLBACKS } from '../../site/picture-paths.ts';
import { manyPages } from '../route.ts';

/** What stands in for a missing picture: a file of `drawings/`, with its lines in the accent colour. */
export const DRAWING = manyPages({
  pattern: '/assets/img/[name].svg',
  items: () => Object.values(PICTURE_FALLBACKS),
  address: (path) => path,
  view: ({ settings }, { name }) => ({ name, colour: accentShades(settings.accent).darkFill }),
});
