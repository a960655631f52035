import { fork } from 'node:child_process';
import { stripVTControlCharacters } from 'node:util';
import type { SiteAddresses } from '../site/paths.ts';
import { ALL_SETTINGS } from '../site/settings.ts';
import { BUCKET_VARIABLES } from '../storage/bucket-settings.ts';

const MAX_REASON_LENGTH = 2000;

/** How often a watched child shows that it is not frozen, by sending `PULSE`. */
export const PULSE_MS = 2000;
export const PULSE = 'pulse';
/** A minute's worth. Counted, not timed, so that a server that is itself held up blames no child. */
const MOST_MISSED_PULSES = 30;

/** The allocators of the bundler and the picture library would each hoard about 80 MB. */
const THRIFT = { MALLOC_ARENA_MAX: '2', MIMALLOC_PURGE_DELAY: '0', MIMALLOC_ALLOW_THP: '0' };

export interface ChildOrder {
  site: SiteAddresses;
  snapshotUrl: string;
  /** The folder that it works in. */
  workspace: string;
  signal?: AbortSignal;
  /** V8's room for new objects, of which each thread takes three times as much. */
  semiSpaceMb?: number;
}

const unset = (names: string[]): NodeJS.ProcessEnv =>
  Object.fromEntries(names.map((name) => [name, undefined]));

/** What Astro's config and the pages read. The owner's secrets are kept from them. */
export function astroEnvironment(site: SiteAddresses, snapshotUrl: string): NodeJS.ProcessEnv {
  return {
    SITE_URL: site.siteUrl,
    API_URL: site.apiUrl,
    VISIT_COUNTER: site.visitCounter,
    SNAPSHOT_URL: snapshotUrl,
    ...unset(ALL_SETTINGS.filter(({ isSecret }) => isSecret).map(({ name }) => name)),
    ASTRO_TELEMETRY_DISABLED: '1',
  };
}

export interface Child<Request, Reply> {
  /** One question at a time. Rejects with the child's `error`, or if the child has died. */
  ask(request: Request): Promise<Reply>;
  /** Resolves with the reason, however the process ends. */
  ended: Promise<string>;
  /** From now on, the child is killed if its pulse stops. */
  watchPulse(): void;
}

/** Astro runs in child processes, so that it neither blocks nor bloats the server. */
export function startChild<Request extends object, Reply extends { error?: string }>(
  script: string,
  { site, snapshotUrl, workspace, signal, semiSpaceMb = 16 }: ChildOrder,
): Child<Request, Reply> {
  signal?.throwIfAborted();
  const child = fork(new URL(script, import.meta.url), {
    cwd: workspace,
    env: {
      ...process.env,
      ...astroEnvironment(site, snapshotUrl),
      ...unset(Object.keys(BUCKET_VARIABLES)),
      ...THRIFT,
      NODE_ENV: 'production',
    },
    execArgv: [
      // Left to itself, V8 lets the heap grow to several times what is in use.
      '--heap-growing-percent=20',
      `--max-semi-space-size=${semiSpaceMb}`,
      // Having seen the archive's forecasts last, it would put every passing one in the old
      // generation too, and a large draw's chances would bring on a full collection.
      '--no-allocation-site-pretenuring',
    ],
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    signal,
    // A frozen process heeds no other.
    killSignal: 'SIGKILL',
  });

  let complaints = '';
  let death: Error | undefined;
  let missedPulses = 0;
  let watch: NodeJS.Timeout | undefined;
  const ended = Promise.withResolvers<string>();
  let asked = Promise.withResolvers<Reply>();
  const failure = (reason: string): Error =>
    new Error(stripVTControlCharacters(reason).trim().slice(0, MAX_REASON_LENGTH));

  child.stderr?.on('data', (text) => (complaints = (complaints + text).slice(-MAX_REASON_LENGTH)));
  child.on('error', (error) => (complaints += error.message));
  child.on('message', (message) => {
    missedPulses = 0;
    if (message === PULSE) return;
    const reply = message as Reply;
    if (reply.error === undefined) asked.resolve(reply);
    else asked.reject(failure(reply.error));
  });
  child.on('close', (code, killedBy) => {
    death = failure(`The build stopped early (${killedBy ?? code}). ${complaints}`);
    clearInterval(watch);
    asked.reject(death);
    ended.resolve(death.message);
  });

  return {
    ended: ended.promise,
    watchPulse() {
      watch = setInterval(() => {
        if (++missedPulses !== MOST_MISSED_PULSES) return;
        complaints += 'It was frozen for a minute.';
        child.kill('SIGKILL');
      }, PULSE_MS).unref();
    },
    ask(request) {
      if (death) return Promise.reject(death);
      asked = Promise.withResolvers();
      child.send(request);
      return asked.promise;
    },
  };
}
