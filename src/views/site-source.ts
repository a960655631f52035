import type { APIContext, APIRoute } from 'astro';
import { stopRecording } from '../squash/reactive/graph.ts';
import { fetchSnapshot, sharedSnapshot } from './fetch-snapshot.ts';
import type { PictureFile } from './pictures/picture-files.ts';
import { toSite, type Site } from './site.ts';
import { type Params, type Route } from './route.ts';

let current: Promise<Site> | undefined;

/** One snapshot serves a whole build, so a release is the site at one revision. */
function loadSite(): Promise<Site> {
  stopRecording();
  if (import.meta.env.DEV) current = undefined;
  return (current ??= Promise.resolve(sharedSnapshot() ?? fetchSnapshot()).then(toSite));
}

/** A page's `getStaticPaths`. */
export function staticPathsOf(route: Route): () => Promise<{ params: Params }[]> {
  return async () =>
    route.addresses(await loadSite()).map((address) => ({ params: route.paramsOf(address) }));
}

/** What the page being rendered shows. It takes `Astro`, or an endpoint's context. */
export async function viewOf<View>(
  route: Route<View>,
  { routePattern, params, locals }: Pick<APIContext, 'routePattern' | 'params' | 'locals'>,
): Promise<View> {
  // The renderer would watch one view while the page showed another.
  if (routePattern !== route.pattern) {
    throw new Error(`The page ${routePattern} reads the view of ${route.pattern}, not its own.`);
  }
  // The warm renderer has worked the view out already.
  return 'view' in locals ? (locals.view as View) : route.view(await loadSite(), params);
}

/** An endpoint's `GET`. */
export function endpointOf<View>(
  route: Route<View | null>,
  respond: (view: View) => Response | Promise<Response> = (view) => Response.json(view),
): APIRoute {
  return async (context) => {
    const view = await viewOf(route, context);
    return view === null ? new Response(null, { status: 404 }) : respond(view);
  };
}

/** Fetches a picture from the API that gave the snapshot, so a build needs no data folder. */
export async function loadPicture({
  stored,
  subject,
}: PictureFile): Promise<Uint8Array<ArrayBuffer>> {
  const address = new URL(`pictures/${stored}`, process.env.SNAPSHOT_URL);
  // The query may hold the pass to the pages' queue, which no message should show.
  const { search } = new URL(process.env.SNAPSHOT_URL ?? address);
  const response = await fetch(address.href + search).catch((cause: unknown) => {
    throw new Error(`No API answers at ${address}.`, { cause });
  });
  if (response.status === 404) {
    throw new Error(`The picture of ${subject} is missing. Upload it again, or remove it.`);
  }
  if (!response.ok) throw new Error(`The API at ${address} answered ${response.status}.`);
  return response.bytes();
}
