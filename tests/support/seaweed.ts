import { globSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { freePorts } from '../../scripts/programs.ts';
import { folderWith } from './files.ts';
import { startProgram } from './programs.ts';

export const KEYS = { AWS_ACCESS_KEY_ID: 'test-key-id', AWS_SECRET_ACCESS_KEY: 'test-secret' };
const [accessKey, secretKey] = [KEYS.AWS_ACCESS_KEY_ID, KEYS.AWS_SECRET_ACCESS_KEY];

/** A real SeaweedFS with an empty bucket named `site`, until the test ends. */
export async function startStore(weed: string) {
  const identity = { name: 'test', credentials: [{ accessKey, secretKey }], actions: ['Admin'] };
  // The test itself looks in without signing. A wrong key is still refused.
  const anyone = { name: 'anonymous', actions: ['Admin'] };
  const folder = folderWith({ 's3.json': JSON.stringify({ identities: [identity, anyone] }) });
  const names = ['s3', 'master', 'volume', 'filer'].flatMap((s) => [`${s}.port`, `${s}.port.grpc`]);
  const ports = await freePorts(names.length);
  const flags = {
    ...Object.fromEntries(names.map((name, index) => [name, ports[index]])),
    dir: folder,
    ip: '127.0.0.1',
    'ip.bind': '127.0.0.1',
    'master.telemetry': false,
    'master.volumeSizeLimitMB': 8,
    'volume.max': 30,
    'volume.minFreeSpace': 0,
    'filer.localSocket': join(folder, 'filer.sock'),
    s3: true,
    's3.config': join(folder, 's3.json'),
    's3.localSocket': join(folder, 's3.sock'),
    's3.port.iceberg': 0,
  };
  const args = Object.entries(flags).map(([name, value]) => `-${name}=${value}`);
  // No flag moves these sockets, and a killed store leaves them behind.
  onTestFinished(() => {
    for (const socket of globSync(ports.map((port) => `/tmp/seaweedfs-*-grpc-${port}.sock`)))
      rmSync(socket);
  });
  startProgram(weed, ['server', ...args], folder);

  const url = `http://127.0.0.1:${ports[0]}`;
  const call = (path: string, init?: RequestInit) => fetch(url + path, init);
  await vi.waitFor(async () => expect((await call('/site', { method: 'PUT' })).status).toBe(200), {
    timeout: 90_000,
    interval: 250,
  });
  return { url, call };
}
