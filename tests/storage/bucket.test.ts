import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { randomBytes } from 'node:crypto';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { S3Client } from '@aws-sdk/client-s3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openStorage } from '../../src/storage/open-storage.ts';
import { folderWith } from '../support/files.ts';
import { needProgram } from '../support/programs.ts';
import { KEYS, startStore } from '../support/seaweed.ts';
import { standIn } from '../support/stand-in.ts';

const bucketAt = (AWS_ENDPOINT_URL: string) =>
  openStorage('s3://site/safe', { setting: 'BACKUP_TO', env: { ...KEYS, AWS_ENDPOINT_URL } });

test('a file over 4 GiB is sent whole, in parts', async () => {
  const size = 2 ** 32 + 12_345;
  const file = join(folderWith({ sparse: '' }), 'sparse');
  truncateSync(file, size);
  // Moving so much takes a minute, so it is read as untouched memory and the parts are only counted.
  await using handle = await open(file);
  const reading = vi.spyOn(Object.getPrototypeOf(handle), 'createReadStream');
  reading.mockImplementation(() => Readable.from([Buffer.alloc(size)]));
  onTestFinished(() => reading.mockRestore());
  const { url } = await standIn((_request, response) => response.writeHead(400).end());
  const { send } = S3Client.prototype;
  onTestFinished(() => void (S3Client.prototype.send = send));
  const parts: number[] = [];
  let joined = 0;
  S3Client.prototype.send = async ({ input }: any) => {
    if (input.PartNumber) parts.push(input.Body.length);
    joined = input.MultipartUpload?.Parts.length ?? 0;
    return { UploadId: '1', ETag: 'part' };
  };
  await bucketAt(url).putFile('big.tar', file);
  expect([parts.reduce((sum, part) => sum + part), joined]).toEqual([size, parts.length]);
  expect(Math.max(...parts)).toBeLessThan(2 ** 26);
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
