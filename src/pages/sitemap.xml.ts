import { sitemapView, sitemapXml } from '../views/reach/sitemap.ts';
import { loadSite } from '../views/site-source.ts';

export async function GET(): Promise<Response> {
  const headers = { 'content-type': 'application/xml' };
  return new Response(sitemapXml(sitemapView(await loadSite())), { headers });
}
