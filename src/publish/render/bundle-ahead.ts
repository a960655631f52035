// Run at installation, after which the copy may be read-only. It serves any site without a sub-path.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { shareBundle } from './bundles.ts';

// Not beside the code: the bundler takes whatever lies under node_modules for a package.
const scratch = await mkdtemp(join(tmpdir(), 'squash-previews-'));
try {
  const site = { siteUrl: 'http://localhost', apiUrl: undefined };
  await shareBundle({ site, snapshotUrl: '', workspace: join(scratch, 'building') });
} finally {
  await rm(scratch, { recursive: true, force: true });
}
