import { fork } from 'node:child_process';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { BuildReport } from './build-process.ts';
import type { FileHashes } from './file-hashes.ts';
import { makeWorkspace } from './project.ts';

const MAX_REASON_LENGTH = 2000;

/** The settings that end up in the pages. */
export interface SiteSettings {
  siteUrl: string;
  /** Only when the API is not at the site's own origin. */
  apiUrl: string | undefined;
}

export interface BuildOrder {
  site: SiteSettings;
  snapshotUrl: string;
  /** An empty folder for the build to work in. The caller removes it. */
  workspace: string;
  signal?: AbortSignal;
}

export interface BuiltSite {
  folder: string;
  revision: number;
  files: FileHashes;
}

/** What Astro's config and the pages read. The owner's secrets are kept from them. */
export function astroEnvironment(site: SiteSettings, snapshotUrl: string): NodeJS.ProcessEnv {
  return {
    SITE_URL: site.siteUrl,
    API_URL: site.apiUrl,
    PUBLIC_API_URL: site.apiUrl,
    SNAPSHOT_URL: snapshotUrl,
    OWNER_KEY: undefined,
    OWNER_PASSWORD: undefined,
    ASTRO_TELEMETRY_DISABLED: '1',
  };
}

/** Runs Astro's build in a child process, so that it neither blocks nor bloats the server. */
export async function buildSite(order: BuildOrder): Promise<BuiltSite> {
  const { site, snapshotUrl, workspace, signal } = order;
  await makeWorkspace(workspace);
  signal?.throwIfAborted();

  const child = fork(new URL('./build-process.ts', import.meta.url), {
    cwd: workspace,
    env: { ...process.env, ...astroEnvironment(site, snapshotUrl), NODE_ENV: 'production' },
    execArgv: [],
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    signal,
  });

  let report: BuildReport | undefined;
  let complaints = '';
  child.on('message', (message) => (report = message as BuildReport));
  child.on('error', (error) => (complaints += error.message));
  child.stderr?.on('data', (text) => (complaints = (complaints + text).slice(-MAX_REASON_LENGTH)));
  await new Promise((resolve) => child.on('close', resolve));

  report ??= {
    error: `The build stopped early (${child.signalCode ?? child.exitCode}). ${complaints}`,
  };
  if ('error' in report) {
    throw new Error(stripVTControlCharacters(report.error).trim().slice(0, MAX_REASON_LENGTH));
  }
  return { folder: join(workspace, 'dist'), ...report };
}
