import { loadSite } from '../views/site-source.ts';

/** Tells the publisher which revision a build read. */
export async function GET(): Promise<Response> {
  const { revision } = await loadSite();
  return Response.json({ revision });
}
