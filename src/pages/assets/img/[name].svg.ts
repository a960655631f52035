import { DRAWING } from '../../../views/shell/drawings.ts';
import { endpointOf, staticPathsOf } from '../../../views/site-source.ts';

const FILES = import.meta.glob<string>('./*.svg', {
  base: '../../../views/shell/drawings',
  query: '?raw',
  import: 'default',
  eager: true,
});

export const getStaticPaths = staticPathsOf(DRAWING);
export const GET = endpointOf(
  DRAWING,
  ({ name, colour }) =>
    new Response(FILES[`./${name}.svg`]!.replaceAll('currentColor', colour), {
      headers: { 'content-type': 'image/svg+xml' },
    }),
);
