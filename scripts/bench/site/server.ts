import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { join } from 'node:path';
import type { PublishStatus } from '../../../src/api/records/publishing.ts';
import type { Snapshot } from '../../../src/api/records/snapshot.ts';
import { waitUntil } from './measure.ts';
import type { MatchRecord } from '../../../src/api/records/match.ts';
import type { SiteRecord } from '../../../src/api/records/site.ts';

const LAUNCHER = join(import.meta.dirname, '../../squash-previews.mjs');

export interface ServerSetting {
  /** Otherwise a new folder gets the starter archive. */
  isEmpty?: boolean;
  /** The folder of a Linux control group to run in. */
  cgroup?: string | undefined;
}

/** Joins the group before Node starts, since Node sizes its heap by the cap. */
const IN_CGROUP = ['sh', '-c', 'echo $$ > "$0/cgroup.procs" && exec "$@"'];

/** `squash-previews start` in a child process, on loopback. */
export class Server {
  readonly url: string;
  readonly dataDir: string;
  pid = 0;
  /** Missing when the folder came with a release. */
  firstPublish?: { ms: number; openingMs: number; peakMegabytes: number };
  output = '';
  readonly #key = randomUUID();
  readonly #setting: ServerSetting;
  #stop: (() => Promise<unknown>) | undefined;

  constructor(dataDir: string, port: string, setting: ServerSetting = {}) {
    this.dataDir = dataDir;
    this.url = `http://127.0.0.1:${port}`;
    this.#setting = setting;
  }

  get releaseFolder(): string {
    return join(this.dataDir, 'releases', 'site');
  }

  async start(): Promise<void> {
    const { isEmpty, cgroup } = this.#setting;
    const command = [process.execPath, LAUNCHER, 'start'];
    const [program = '', ...args] = cgroup ? [...IN_CGROUP, cgroup, ...command] : command;
    const child = spawn(program, args, {
      env: {
        PATH: process.env.PATH,
        DATA_DIR: this.dataDir,
        PORT: new URL(this.url).port,
        SITE_URL: this.url,
        OWNER_KEY: this.#key,
        ...(isEmpty && { STARTER: '0' }),
      },
    });
    this.pid = child.pid ?? 0;
    const exit = once(child, 'exit');
    this.#stop = () => (child.kill(), exit);
    this.output = '';
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (text) => (this.output += text));
    await waitUntil('the server listens', () => {
      if (child.exitCode !== null) throw new Error(`The server did not start:\n${this.output}`);
      return this.output.includes('Listening on');
    });
  }

  async stop(): Promise<void> {
    await this.#stop?.();
  }

  /** As the owner. With a body, JSON or a file's bytes, it is a POST. */
  async call<Reply>(path: string, body?: object): Promise<Reply> {
    const response = await fetch(this.url + path, {
      method: body ? 'POST' : 'GET',
      headers: { authorization: `Bearer ${this.#key}` },
      body: body instanceof Uint8Array ? Buffer.from(body) : JSON.stringify(body),
    });
    if (response.ok) return response.json();
    throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
  }

  /** As a visitor. */
  async read(path: string): Promise<string> {
    const response = await fetch(this.url + path, { redirect: 'manual' });
    if (response.ok) return response.text();
    throw new Error(`${path} answered ${response.status}.`);
  }

  snapshot(): Promise<Snapshot> {
    return this.call('/api/snapshot');
  }

  /** Until the home page and a preview of the current tournament are both served. */
  async untilOpen(): Promise<void> {
    await waitUntil('the home page is up', () => this.read('/').then(Boolean, () => false));
    const { current_tourn_id: id } = await this.call<SiteRecord>('/api/site');
    if (id === null) return;
    const matches = await this.call<MatchRecord[]>(`/api/service.php/getMatches/${id}`);
    for (const { url } of matches.slice(-1)) await this.read(url);
  }

  untilLive(): Promise<void> {
    return waitUntil('the site is live', async () => {
      const { state, error } = await this.call<PublishStatus>('/api/publish');
      if (state === 'failed') throw new Error(`Publishing failed: ${error}`);
      return state === 'live';
    });
  }
}
