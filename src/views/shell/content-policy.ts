import { hash } from 'node:crypto';
import { PLAYER_ORIGINS } from '../../api/writing/video.ts';
import { API_ORIGIN_META } from '../../site/origins.ts';
import type { VisitCounter } from '../../site/visit-counter.ts';
import { escaped } from '../feeds/safe-text.ts';

const ATTRIBUTES = '(?:"[^"]*"|[^">])*';
/** Other tags are matched too, so that a `<script>` in an attribute's value is passed over. */
const TAGS = new RegExp(
  `<(script|style)(?=[\\s>])(${ATTRIBUTES})>|<!--.*?-->|<[a-z]${ATTRIBUTES}>`,
  'gs',
);
const HEAD_START = /<head>(?:\s*<meta charset[^>]*>)?/;

/** Puts markup before all else in the head but the charset, which must come early. */
export function startHeadWith(html: string, markup: string): string {
  return html.replace(HEAD_START, (start) => start + markup);
}

/** Nearly every page has the same few scripts. By length, as a long key is itself slow to look up. */
const hashed = new Map<number, { code: string; source: string }>();
const MOST_HASHED = 32;

function sourceOf(code: string): string {
  const known = hashed.get(code.length);
  if (known?.code === code) return known.source;
  // A browser hashes the text as it parsed it, with plain line ends.
  const source = `'sha256-${hash('sha256', code.replace(/\r\n?/g, '\n'), 'base64')}'`;
  if (hashed.size >= MOST_HASHED) hashed.clear();
  hashed.set(code.length, { code, source });
  return source;
}

function inlineHashes(html: string): Record<'script' | 'style', Set<string>> {
  const hashes = { script: new Set<string>(), style: new Set<string>() };
  // Nothing that starts after the last inline script or style need be searched.
  let last = -1;
  for (const { index } of html.matchAll(/<s(?:cript(?! type="module" src=)|tyle)/g)) last = index;
  TAGS.lastIndex = 0;
  while (TAGS.lastIndex <= last) {
    const found = TAGS.exec(html);
    if (!found) break;
    const [, tag, attributes = ''] = found;
    const end = tag ? html.indexOf(`</${tag}>`, TAGS.lastIndex) : -1;
    if (end < 0) continue;
    const code = html.slice(TAGS.lastIndex, end);
    TAGS.lastIndex = end;
    if (code && !/type="[^"]*json"/.test(attributes)) {
      hashes[tag as keyof typeof hashes].add(sourceOf(code));
    }
  }
  return hashes;
}

/** Loaded apart from the page, so a counter that is slow or down holds nothing up. */
function counterTag({ script, attributes }: VisitCounter): string {
  const pairs = [['src', script] as const, ...attributes];
  return `<script async ${pairs.map(([name, value]) => `${name}="${escaped(value)}"`).join(' ')}></script>`;
}

/** The policy is a meta tag, so that it holds on any host. It lists only this page's own code. */
export function withContentPolicy(
  html: string,
  apiUrl: string | undefined,
  counter: VisitCounter | null = null,
): string {
  const { script, style } = inlineHashes(html);
  const origins = [...(apiUrl ? [apiUrl] : []), ...(counter?.origins ?? [])];
  // That one file, and no other on its host. A policy's paths have no query, and end at these marks.
  const counters = counter
    ? [counter.script.replace(/[?#].*/, '').replace(/[;,&]/g, encodeURIComponent)]
    : [];
  const policy = [
    ["default-src 'self'"],
    ["script-src 'self'", ...script, ...counters],
    ["style-src 'self'", ...style],
    ["img-src 'self' data: blob:", ...origins],
    ...(origins.length > 0 ? [["connect-src 'self'", ...origins]] : []),
    ['frame-src', ...Object.values(PLAYER_ORIGINS)],
    ["base-uri 'none'"],
    // A mail service may answer with a redirect to any host, which browsers also hold to this.
    ["form-action 'self'", ...(html.includes('<form data-signup action="') ? ['https:'] : [])],
  ];
  const content = policy.map((words) => words.join(' ')).join(';');
  const page = counter ? html.replace('</head>', (end) => counterTag(counter) + end) : html;
  // Scripts are told of the one other origin that they may call.
  const api = apiUrl ? `<meta name="${API_ORIGIN_META}" content="${escaped(apiUrl)}">` : '';
  return startHeadWith(
    page,
    `<meta http-equiv="content-security-policy" content="${content}">${api}`,
  );
}
