import type { IncomingMessage, ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { KEYS } from './seaweed.ts';
import { standIn } from './stand-in.ts';

type Before = (key: string, request: IncomingMessage, response: ServerResponse) => unknown;

/** The bucket `site` on loopback, for small texts. `before` may answer in its place. */
export async function mockBucket(before: Before = () => undefined) {
  const objects = new Map<string, string>();
  const { url } = await standIn(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url!, url);
    const key = decodeURIComponent(pathname).replace(/^\/site\/?/, '');
    const body = await text(request);
    await before(key, request, response);
    if (response.writableEnded) return;
    if (!key) {
      const keys = [...objects.keys()].filter((it) => it.startsWith(searchParams.get('prefix')!));
      const contents = keys.map((it) => `<Contents><Key>${it}</Key></Contents>`).join('');
      return response.end(
        `<ListBucketResult><IsTruncated>false</IsTruncated>${contents}</ListBucketResult>`,
      );
    }
    if (request.headers['if-none-match'] && objects.has(key)) return response.writeHead(412).end();
    if (request.method === 'PUT') objects.set(key, body);
    else if (request.method === 'DELETE') objects.delete(key);
    else return response.writeHead(objects.has(key) ? 200 : 404).end(objects.get(key));
    response.end();
  });
  return { objects, env: { ...KEYS, AWS_ENDPOINT_URL: url } };
}
