import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT, setUp } from './set-up.mjs';

const { node, env } = setUp({ withDevPackages: false });
const main = join(ROOT, 'scripts', 'soak', 'main.ts');
const { status } = spawnSync(node, [main, ...process.argv.slice(2)], { env, stdio: 'inherit' });
process.exit(status ?? 1);
