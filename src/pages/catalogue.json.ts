import { catalogueView } from '../views/catalogue.ts';
import { loadSite } from '../views/site-source.ts';

export async function GET(): Promise<Response> {
  return Response.json(catalogueView(await loadSite()));
}
