// Astro passes over a route whose name starts with an underscore, so the name is a param.
import type { APIContext } from 'astro';
import { HOST_RULES } from '../views/host-rules.ts';
import type { PageParams } from '../views/page-params.ts';

export function getStaticPaths(): PageParams[] {
  return [...HOST_RULES.keys()].map((rules) => ({ params: { rules } }));
}

export function GET({ params }: APIContext): Response {
  const lines = HOST_RULES.get(params.rules ?? '')?.(import.meta.env.PUBLIC_API_URL);
  return lines ? new Response(`${lines.join('\n')}\n`) : new Response(null, { status: 404 });
}
