import { atomOf } from '../views/reach/atom.ts';
import { feedView } from '../views/reach/feed.ts';
import { loadSite } from '../views/site-source.ts';

export async function GET(): Promise<Response> {
  const headers = { 'content-type': 'application/atom+xml; charset=utf-8' };
  return new Response(atomOf(feedView(await loadSite())), { headers });
}
