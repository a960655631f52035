import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT, setUp } from './set-up.mjs';

const { node, env } = setUp({ withDevPackages: true });
const main = join(ROOT, 'scripts', 'screenshots', 'main.ts');
const { status } = spawnSync(node, [main], { env, stdio: 'inherit' });
process.exit(status ?? 1);
