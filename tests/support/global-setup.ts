import { startSite, type Site } from './site.ts';

/** Set either variable to aim the tests at a server that is already running. */
const SERVERS = { E2E_STARTER_URL: { STARTER: '1' }, E2E_WRITABLE_URL: { STARTER: '0' } };

export default async function startServers(): Promise<() => Promise<unknown>> {
  const sites: Site[] = [];
  const stopAll = () => Promise.all(sites.map((site) => site.stop()));

  const starts = Object.entries(SERVERS).map(async ([variable, env]) => {
    if (process.env[variable]) return;
    const site = await startSite(env);
    sites.push(site);
    process.env[variable] = site.url;
  });
  for (const start of await Promise.allSettled(starts)) {
    if (start.status === 'fulfilled') continue;
    await stopAll();
    throw start.reason;
  }
  return stopAll;
}
