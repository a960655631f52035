// Runs before any package is installed, and on a Node too old for the rest of the project.
import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const IS_INSTALLED = ROOT.split(sep).includes('node_modules');
const NODE_MAJOR = 24;
export const LOCK = 'package-lock.json';
/** npm packs no file of the lock's name, and ignores a shrinkwrap in a tarball or from git. */
export const PACKED_LOCK = 'packed-lock.json';
// An installed copy may write only to the data folder.
const NODE_FOLDER = resolve(IS_INSTALLED ? process.env.DATA_DIR?.trim() || 'data' : ROOT, '.node');
const OWN_NODE = join(NODE_FOLDER, 'bin', 'node');

/**
 * @param {string} message
 * @returns {never}
 */
function stop(message) {
  console.error(message);
  process.exit(1);
}

/**
 * @param {string} node
 * @returns {boolean}
 */
function isNewEnough(node) {
  const { stdout } = spawnSync(node, ['--version'], { encoding: 'utf8' });
  return Number.parseInt(stdout?.slice(1)) >= NODE_MAJOR;
}

/**
 * Keeps the user's own settings, such as a proxy, in force under another home folder.
 * @param {string} variable
 * @param {string} name
 * @returns {NodeJS.ProcessEnv}
 */
function settingsFile(variable, name) {
  const file = process.env[variable] ?? join(homedir(), name);
  return existsSync(file) ? { [variable]: file } : {};
}

/** @returns {void} */
function installNode() {
  // Left to itself, micromamba keeps downloads and a list of what it made in the home folder.
  const downloads = `${NODE_FOLDER}-downloads`;
  const ownFolders = {
    HOME: downloads,
    MAMBA_ROOT_PREFIX: downloads,
    CONDA_PKGS_DIRS: join(downloads, 'pkgs'),
    XDG_CACHE_HOME: downloads,
    ...settingsFile('CONDARC', '.condarc'),
    ...settingsFile('MAMBARC', '.mambarc'),
  };
  const target = ['--prefix', NODE_FOLDER, '--channel', 'conda-forge'];
  spawnSync('micromamba', ['create', '--yes', '--quiet', ...target, `nodejs=${NODE_MAJOR}`], {
    env: { ...process.env, ...(IS_INSTALLED && ownFolders) },
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (existsSync(downloads)) rmSync(downloads, { recursive: true });
}

/** @returns {string} The path of a Node that is new enough, installed if need be. */
function findNode() {
  if (Number.parseInt(process.versions.node) >= NODE_MAJOR) return process.execPath;
  if (isNewEnough(OWN_NODE)) return OWN_NODE;

  const problem = `Squash Previews needs Node ${NODE_MAJOR} or newer, and this is ${process.version}.`;
  const advice = `Install Node ${NODE_MAJOR} from https://nodejs.org and try again.`;
  if (spawnSync('micromamba', ['--version']).error) stop(`${problem}\n${advice}`);

  console.error(`${problem} Installing it into ${NODE_FOLDER} with micromamba.`);
  installNode();
  return isNewEnough(OWN_NODE) ? OWN_NODE : stop(`micromamba could not install it. ${advice}`);
}

/**
 * @param {string} lockfile
 * @returns {Record<string, { version?: string, optional?: boolean, dev?: boolean, devOptional?: boolean }>}
 */
function packagesIn(lockfile) {
  return existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, 'utf8')).packages : {};
}

/**
 * Compares the lockfile with npm's record of what it installed.
 * @param {string} root
 * @param {{ withDevPackages: boolean }} needs
 * @returns {boolean}
 */
export function lacksPackages(root, { withDevPackages }) {
  const installed = packagesIn(join(root, 'node_modules', '.package-lock.json'));
  const lock = existsSync(join(root, LOCK)) ? LOCK : PACKED_LOCK;
  return Object.entries(packagesIn(join(root, lock))).some(([path, wanted]) => {
    if (path === '') return false;
    // The npm of a project around this one removes packages, and leaves that record as it was.
    if (installed[path])
      return installed[path].version !== wanted.version || !existsSync(join(root, path));
    return !wanted.optional && !wanted.devOptional && (withDevPackages || !wanted.dev);
  });
}

/**
 * @param {NodeJS.ProcessEnv} env
 * @returns {void}
 */
export function installPackages(env) {
  console.error('Installing packages with npm ci.');
  try {
    if (!existsSync(join(ROOT, LOCK))) copyFileSync(join(ROOT, PACKED_LOCK), join(ROOT, LOCK));
  } catch (error) {
    stop(
      `${error}\nRun "squash-previews --help" once as the user who installed it, and try again.`,
    );
  }
  // An npm that runs this passes its own settings on, and they may name another place.
  const here = '--prefix . --global=false --location=project --package-lock';
  const which = IS_INSTALLED ? '--omit=dev --ignore-scripts' : '--include=dev';
  const { status } = spawnSync(`npm ci ${here} ${which} --no-audit --no-fund`, {
    cwd: ROOT,
    env,
    shell: true,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (status !== 0) stop('npm ci failed. Mend what it reports above and try again.');
}

/**
 * Bundles the pages of an installed copy, while it can still be written to.
 * @returns {void}
 */
export function bundleAhead() {
  const hook = new URL('strip-types.mjs', import.meta.url);
  const { status } = spawnSync(process.execPath, ['src/publish/render/bundle-ahead.ts'], {
    cwd: ROOT,
    env: { ...process.env, NODE_OPTIONS: `--import=${hook}` },
    stdio: 'ignore',
  });
  if (status !== 0) console.error('The pages were not bundled, so the first start will do that.');
}

/**
 * Makes sure of Node and the packages.
 * @param {{ withDevPackages: boolean }} needs
 * @returns {{ node: string, env: NodeJS.ProcessEnv }} How to run the project's programs.
 */
export function setUp(needs) {
  const node = findNode();
  const path = [dirname(node), join(ROOT, 'node_modules', '.bin'), process.env.PATH];
  const env = { ...process.env, PATH: path.join(delimiter), ASTRO_TELEMETRY_DISABLED: '1' };

  if (lacksPackages(ROOT, needs)) installPackages(env);
  return { node, env };
}
