import type { APIContext } from 'astro';
import type { PageParams } from '../views/page-params.ts';
import { sitemapParts, sitemapPartView, sitemapXml } from '../views/reach/sitemap.ts';
import { loadSite } from '../views/site-source.ts';

export async function getStaticPaths(): Promise<PageParams[]> {
  return sitemapParts(await loadSite()).map((part) => ({ params: { part: String(part) } }));
}

export async function GET({ params }: APIContext): Promise<Response> {
  const part = sitemapPartView(await loadSite(), Number(params.part));
  if (!part) return new Response(null, { status: 404 });
  return new Response(sitemapXml(part), { headers: { 'content-type': 'application/xml' } });
}
