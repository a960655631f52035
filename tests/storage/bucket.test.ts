import { once } from 'node:events';
import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openStorage } from '../../src/storage/open-storage.ts';
import { folderWith } from '../support/files.ts';
import { needProgram } from '../support/programs.ts';
import { KEYS, startStore } from '../support/seaweed.ts';
import { standIn } from '../support/stand-in.ts';

const bucketAt = (AWS_ENDPOINT_URL: string) =>
  openStorage('s3://site/safe', { setting: 'BACKUP_TO', env: { ...KEYS, AWS_ENDPOINT_URL } });

test('a file over 4 GiB arrives whole, in parts', { timeout: 300_000 }, async () => {
  const size = 2 ** 32 + 12_345;
  const file = join(folderWith({ sparse: '' }), 'sparse');
  truncateSync(file, size);
  let [received, declared, isComplete] = [0, 0, false];
  const { url } = await standIn(async (request, response) => {
    if (request.method === 'PUT') {
      declared += Number(request.headers['content-length']);
      await once(
        request.on('data', ({ length }) => (received += length)),
        'end',
      );
      return response.setHeader('etag', '"part"').end();
    }
    isComplete = request.url!.includes('uploadId');
    response.end('<Result><UploadId>1</UploadId></Result>');
  });
  await bucketAt(url).putFile('big.tar', file);
  expect([received, declared, isComplete]).toEqual([size, size, true]);
});

test(
  'SeaweedFS gives back a file sent in parts, and keeps a first claim',
  { timeout: 180_000 },
  async (context) => {
    const { url } = await startStore(process.env.WEED_PATH || needProgram('weed', context));
    const storage = bucketAt(url);
    const [sent, back] = [join(folderWith(), 'sent'), join(folderWith(), 'back')];
    writeFileSync(sent, randomBytes(6 * 2 ** 20));
    await storage.putFile('a/b.tar', sent);
    await storage.getFile('a/b.tar', back);
    expect(readFileSync(back).equals(readFileSync(sent))).toBe(true);

    await storage.putIfAbsent('claim', 'First');
    await storage.putIfAbsent('claim', 'Second');
    expect([await storage.read('claim'), await storage.read('none')]).toEqual(['First', undefined]);
    expect((await storage.list()).sort()).toEqual(['a/b.tar', 'claim']);
  },
);

test('a web server is not taken for an empty bucket', async () => {
  const { url } = await standIn((_request, response) => response.end('<html><p>Hello</p></html>'));
  await expect(bucketAt(url).list()).rejects.toThrow('Check AWS_ENDPOINT_URL.');
});
