import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { pathFault } from '../api/rules/former-paths.ts';
import { findFormer, FORMER_FEEDS, keysAskedBy, trackingIn } from '../site/former-paths.ts';
import { SAFETY_HEADERS } from '../site/headers.ts';
import { formerNameIn, successorPath, type Lookup } from '../site/link-lookup.ts';
import { basePathOf, PATHS, withinBase } from '../site/paths.ts';
import { answersFrom, bestEncoding, type Answer } from './answers.ts';
import { ADMIN_FILE } from './store/admin-files.ts';
import { BY_ID, type LiveFiles } from './store/live-files.ts';

const NOT_A_PAGE = /^\/(?:api|_astro|assets)(?:\/|$)|\.[a-z0-9]+$/i;

export type Destination =
  | { kind: 'file'; file: string; hash: string }
  | { kind: 'moved'; path: string }
  | { kind: 'home' }
  | { kind: 'missing' };

/** A reader who asked for a page is taken home; a program that asked for a file is told no. */
function unknownPath(path: string): Destination {
  return { kind: NOT_A_PAGE.test(path) ? 'missing' : 'home' };
}

/** What a path means today. Only a file in the manifest is ever read from disk. */
function destinationOf(files: LiveFiles, path: string): Destination {
  const page = path.endsWith('/') ? `${path}index.html` : `${path}/index.html`;
  for (const file of [page, path.startsWith(`${PATHS.admin}/`) ? ADMIN_FILE : path]) {
    const hash = files.hashes.get(file);
    if (hash) return { kind: 'file', file, hash };
  }
  const today = files.pageOf(BY_ID.exec(path)?.[0] ?? '');
  return today ? { kind: 'moved', path: today } : unknownPath(path);
}

const RETRY_SECONDS = 2;

function reasonToWait(
  events: Pick<ServingOptions, 'hasFailed' | 'isHeld'>,
  filesUp: number,
): string {
  if (events.hasFailed()) return 'The site could not be built. The server’s output says why.';
  if (events.isHeld?.()) return 'The site will be back when its owner resumes publishing.';
  const progress = filesUp > 0 ? ` Files ready so far: ${filesUp}.` : '';
  return `Building the site for the first time.${progress} This page will open it when it is ready.`;
}

/** Stands in for each page that the first publish has not reached. */
function waitingPage(message: string): string {
  return `<!doctype html>
<html lang="en-GB">
<meta charset="utf-8">
<meta http-equiv="content-security-policy" content="default-src 'none';img-src 'self';style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width">
<meta http-equiv="refresh" content="${RETRY_SECONDS}">
<title>Squash Previews</title>
<body style="margin:0;min-height:100vh;display:grid;place-items:center;background:#0b1220;color:#f4f6fa;font:1.1rem/1.5 system-ui,sans-serif">
<main style="max-width:26rem;margin:1.5rem;border-top:4px solid dodgerblue">
<h1>Squash Previews</h1>
<p>${message}</p>
</main>
</html>
`;
}

export interface ServingOptions {
  siteUrl: string;
  files: LiveFiles;
  objects: string;
  /** Whether any release has had all its pages. */
  hasWhole: () => boolean;
  hasFailed: () => boolean;
  isHeld?: () => boolean;
  /** No stored form of this file is sound. */
  onUnreadable: (file: string) => void;
}

/** A date can be changed back, and a match restored, so no browser may remember these answers. */
function say(response: ServerResponse, status: number, text: string, headers: object = {}): void {
  response
    .writeHead(status, {
      ...SAFETY_HEADERS,
      'cache-control': 'no-store',
      'content-type': 'text/plain; charset=utf-8',
      ...headers,
    })
    .end(text);
}

function send(
  request: IncomingMessage,
  response: ServerResponse,
  hash: string,
  answer: Answer,
): void {
  if (request.headers['if-none-match']?.includes(hash))
    response.writeHead(304, answer.freshness).end();
  else response.writeHead(200, answer.headers).end(answer.body);
}

function decoded(path: string): string {
  try {
    return path.includes('%') ? decodeURIComponent(path) : path;
  } catch {
    return path;
  }
}

/** Serves the live release, with no framework in between, for speed. It never touches the archive. */
export function serveRelease({
  siteUrl,
  files,
  objects,
  ...events
}: ServingOptions): RequestListener {
  const base = basePathOf(siteUrl);
  const answerFor = answersFrom(objects);

  async function lookupIn(file: string): Promise<Lookup | undefined> {
    const hash = files.hashes.get(file);
    if (!hash) return undefined;
    try {
      return JSON.parse((await answerFor(file, hash, 'identity')).body.toString()) as Lookup;
    } catch {
      return void events.onUnreadable(file);
    }
  }

  const serveOwn: RequestListener = (request, response) => {
    const url = request.url ?? '/';
    const queryAt = url.includes('?') ? url.indexOf('?') : url.length;
    const asked = decoded(url.slice(0, queryAt));
    const path = withinBase(base, asked);
    const destination = path === undefined ? unknownPath(asked) : destinationOf(files, path);
    if (destination.kind !== 'file' && (files.hashes.size === 0 || !events.hasWhole())) {
      const headers = { 'retry-after': RETRY_SECONDS, 'content-type': 'text/html; charset=utf-8' };
      return say(response, 503, waitingPage(reasonToWait(events, files.hashes.size)), headers);
    }
    if (destination.kind === 'missing') return say(response, 404, 'There is no such file.');
    const redirect = (moved: string | void): void =>
      moved
        ? say(response, 301, '', { location: base + moved + url.slice(queryAt) })
        : say(response, 302, '', { location: `${base}/` });
    if (destination.kind === 'moved') return redirect(destination.path);
    if (destination.kind === 'home') {
      const former = formerNameIn(path ?? '');
      if (!former) return redirect(undefined);
      return void lookupIn(former.file).then((lookup) =>
        redirect(successorPath(lookup, former.name)),
      );
    }

    const { file, hash } = destination;
    const answer = answerFor(file, hash, bestEncoding(request.headers['accept-encoding']));
    if (!(answer instanceof Promise)) return send(request, response, hash, answer);
    answer.then(
      (read) => send(request, response, hash, read),
      () => {
        events.onUnreadable(file);
        say(response, 503, 'This file is being made again.', { 'retry-after': RETRY_SECONDS });
      },
    );
  };

  return (request, response) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      return say(response, 405, 'Pages can only be read.', { allow: 'GET, HEAD' });
    }

    const url = request.url ?? '/';
    const inSite = url.startsWith(`${base}?`)
      ? `/${url.slice(base.length)}`
      : withinBase(base, url);
    const keys = keysAskedBy(inSite ?? url);
    const moved = (path: string): void => say(response, 301, '', { location: base + path });
    if (keys.some((key) => FORMER_FEEDS.includes(key))) {
      // A person who follows an old link to the feed is shown how to subscribe, not its XML.
      return moved(request.headers['sec-fetch-dest'] === 'document' ? PATHS.subscribe : PATHS.feed);
    }
    // An old address comes before the forwarding page that stands at it for other hosts.
    const possible = keys.filter((key) => !pathFault(key.replace(/^\?/, '/?')));
    if (possible.length === 0) return serveOwn(request, response);
    void findFormer(possible, lookupIn).then((path) =>
      path ? moved(path + trackingIn(url)) : serveOwn(request, response),
    );
  };
}
