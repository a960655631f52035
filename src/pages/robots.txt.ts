import { robotsText } from '../views/reach/sitemap.ts';

export function GET(): Response {
  return new Response(robotsText());
}
