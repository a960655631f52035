import { searchIndexView } from '../../views/search-index.ts';
import { loadSite } from '../../views/site-source.ts';

export async function GET(): Promise<Response> {
  return Response.json(searchIndexView(await loadSite()));
}
