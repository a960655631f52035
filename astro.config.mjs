import { fileURLToPath } from 'node:url';
import react from '@astrojs/react';
import tailwindcss from '@tailwindcss/vite';
import { defineConfig } from 'astro/config';
import { inlineRoutes } from './src/publish/inline-routes.ts';
import { declaredRoutes } from './src/publish/render/declared-routes.ts';

process.env.ASTRO_TELEMETRY_DISABLED = '1';

const siteUrl = new URL(process.env.SITE_URL || 'http://127.0.0.1:4321');

/** @type {import('astro').AstroIntegration} */
const intentDirective = {
  name: 'client:intent',
  hooks: {
    'astro:config:setup': ({ addClientDirective }) => {
      addClientDirective({
        name: 'intent',
        entrypoint: fileURLToPath(new URL('./src/islands/intent-directive.ts', import.meta.url)),
      });
    },
  },
};

const OLDEST_BROWSERS = ['safari16', 'ios16', 'chrome111', 'firefox128'];

/**
 * Astro builds browsers' scripts for the newest syntax, whatever `build.target` says.
 * @type {import('vite').Plugin}
 */
const browserTarget = {
  name: 'browser-target',
  configEnvironment: (name) => (name === 'client' ? { build: { target: OLDEST_BROWSERS } } : null),
};

export default defineConfig({
  output: 'static',
  // No `site`, as one bundle serves any origin: pages ask `siteOrigin`.
  base: siteUrl.pathname,
  build: {
    format: 'directory',
    // Rendering several pages at once keeps the processor busy while files are written.
    concurrency: 8,
    // What is inline is compressed and stored again with each of many thousand pages.
    inlineStylesheets: 'never',
  },
  // The islands never suspend, and a stream for each costs more than rendering it.
  integrations: [react({ experimentalDisableStreaming: true }), intentDirective, declaredRoutes()],
  devToolbar: { enabled: false },
  // Both caches default to node_modules, which builds share and may not be allowed to write to.
  cacheDir: './.astro/cache',
  vite: {
    cacheDir: './.astro/vite',
    plugins: [tailwindcss(), browserTarget, inlineRoutes()],
    build: {
      cssTarget: OLDEST_BROWSERS,
      // These are small enough for Astro to write into each page, but every page has them.
      assetsInlineLimit: (file) => (/ShellScript|IslandRuntime/.test(file) ? false : undefined),
    },
  },
});
