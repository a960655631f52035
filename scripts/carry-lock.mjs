// npm runs this before it packs, and after it installs. Left to itself, it would give an installed
// copy the newest packages that fit instead of those that were tested.
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundleAhead, installPackages, IS_INSTALLED, LOCK, PACKED_LOCK, ROOT } from './set-up.mjs';

const event = process.env.npm_lifecycle_event;
if (event === 'prepare' && !IS_INSTALLED) copyFileSync(join(ROOT, LOCK), join(ROOT, PACKED_LOCK));
if (event === 'postinstall' && IS_INSTALLED) {
  installPackages(process.env);
  bundleAhead();
}
