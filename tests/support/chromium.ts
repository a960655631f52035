import { existsSync } from 'node:fs';
import { findProgram } from '../../scripts/programs.ts';

/** Keep Chromium from calling home, which stalls it on a closed network. */
export const CHROMIUM_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export function findChromium(): string {
  const candidates = process.env.CHROMIUM_PATH
    ? [process.env.CHROMIUM_PATH]
    : ['chromium', 'chromium-browser', 'google-chrome'].map(findProgram);
  const found = candidates.find((path) => path && existsSync(path));
  if (found) return found;
  throw new Error('The browser tests need Chromium. Put it on PATH, or set CHROMIUM_PATH to it.');
}

const DISABLED_FEATURES = [
  // Each test has a new window, for which these load pages that cost a second and are never shown.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'SpareRendererForSitePerProcess',
  // Chromium heeds only the last such list, so this repeats what Playwright turns off on Linux.
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
  'ThirdPartyStoragePartitioning',
];

/** Not the quicker headless shell, whose pointer starts over the menu's toggle and so loads it. */
export const launchOptionsForTests = () => ({
  executablePath: findChromium(),
  args: [...CHROMIUM_FLAGS, `--disable-features=${DISABLED_FEATURES.join(',')}`],
});
