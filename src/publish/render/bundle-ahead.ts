// Run at installation, after which the copy may be read-only. It serves any site without a sub-path.
import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { shareBundle } from './bundles.ts';

// Not beside the code: the bundler takes whatever lies under node_modules for a package.
await using scratch = await mkdtempDisposable(join(tmpdir(), 'squash-previews-'));
await shareBundle({
  site: { siteUrl: 'http://localhost', apiUrl: undefined },
  snapshotUrl: '',
  workspace: join(scratch.path, 'building'),
});
