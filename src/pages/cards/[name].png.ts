import type { APIContext } from 'astro';
import type { PageParams } from '../../views/page-params.ts';
import { drawCard } from '../../views/reach/draw-card.ts';
import { shareCardNames, shareCardView } from '../../views/reach/share-card.ts';
import { loadSite } from '../../views/site-source.ts';

export async function getStaticPaths(): Promise<PageParams[]> {
  return shareCardNames(await loadSite()).map((name) => ({ params: { name } }));
}

export async function GET({ params }: APIContext): Promise<Response> {
  const card = shareCardView(await loadSite(), params.name ?? '');
  if (!card) return new Response(null, { status: 404 });
  return new Response(await drawCard(card), { headers: { 'content-type': 'image/png' } });
}
