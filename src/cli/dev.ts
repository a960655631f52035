import { dev as startAstro, type AstroIntegration } from 'astro';
import { ApiError } from '../api/errors.ts';
import { astroEnvironment } from '../publish/child.ts';
import { PROJECT_ROOT } from '../publish/project.ts';
import { LiveFiles } from '../publish/store/live-files.ts';
import { serve, type Pages, type PagesContext } from '../server/host/serve.ts';
import type { Settings } from '../server/host/settings.ts';
import { basePathOf, PATHS } from '../site/paths.ts';

const VITE_DENIED_FILES = ['.env', '.env.*', '*.{crt,pem}', '**/.git/**'];

/** Makes Astro forget its list of pages, and the browser reload, when the archive changes. */
function reloadOnChange(store: PagesContext['store']): AstroIntegration {
  return {
    name: 'reload-on-change',
    hooks: {
      'astro:server:setup': ({ server }) => {
        store.onChange(() => {
          for (const { hot } of Object.values(server.environments))
            hot.send('astro:content-changed');
          server.ws.send({ type: 'full-reload' });
        });
      },
    },
  };
}

async function livePages(context: PagesContext): Promise<Pages> {
  const { server, store, dataDir, site, snapshotUrl } = context;
  for (const [name, value] of Object.entries(astroEnvironment(site, snapshotUrl))) {
    if (value === undefined) delete process.env[name];
    else process.env[name] = value;
  }

  const astro = await startAstro({
    root: PROJECT_ROOT,
    logLevel: 'warn',
    integrations: [reloadOnChange(store)],
    // Astro insists on a port of its own. Pages and hot reload both go through ours.
    server: { host: '127.0.0.1', port: 0 },
    vite: {
      server: {
        ws: { server },
        watch: { ignored: [`${dataDir}/**`] },
        // Vite serves any file in the project, and the data folder is there by default.
        fs: { deny: [...VITE_DENIED_FILES, `${dataDir}/**`] },
      },
    },
  });

  const admin = basePathOf(site.siteUrl) + PATHS.admin;
  return {
    handle(request, response) {
      // One page answers every address under /admin, as in a release.
      if (request.url?.startsWith(`${admin}/`)) request.url = admin;
      astro.handle(request, response);
    },
    publishing: {
      // Each page is rendered as it is asked for, so there is never anything to wait for.
      status: () => ({
        state: 'live',
        error: null,
        saved_revision: store.revision(),
        live_revision: store.revision(),
        published_at: null,
      }),
      rebuild: () => {},
      isServing: () => true,
      liveFiles: new LiveFiles(),
      releases: async () => [],
      rollBack() {
        throw new ApiError('clash', 'The development server has no releases to roll back to.');
      },
      resume: () => {},
      renderDraft() {
        throw new ApiError('clash', 'The development server cannot show a draft. Use npm start.');
      },
    },
    stop: () => astro.stop(),
  };
}

export function dev(settings: Settings): Promise<void> {
  return serve(settings, livePages);
}
