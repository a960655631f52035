import drawing from '../../../views/pictures/placeholder.svg?raw';
import { PLACEHOLDER } from '../../../views/pictures/placeholder.ts';
import { endpointOf } from '../../../views/site-source.ts';

export const GET = endpointOf(
  PLACEHOLDER,
  ({ colour }) =>
    new Response(drawing.replaceAll('currentColor', colour), {
      headers: { 'content-type': 'image/svg+xml' },
    }),
);
