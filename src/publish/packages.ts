import { existsSync, readFileSync } from 'node:fs';
import { mkdir, symlink } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

interface Dependency {
  name: string;
  /** The node_modules folder that holds it. */
  home: string;
}

interface Manifest {
  version: string;
  dependencies: Record<string, string>;
}

const manifestIn = (folder: string): Manifest =>
  JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

function dependenciesOf(root: string): Dependency[] {
  const { resolve } = createRequire(join(root, 'package.json'));
  return Object.keys(manifestIn(root).dependencies).flatMap((name) => {
    const home = resolve.paths(name)?.find((path) => existsSync(join(path, name, 'package.json')));
    return home ? [{ name, home }] : [];
  });
}

/** What is really installed for the project at `root`, which may have no lockfile to say. */
export function installedVersions(root: string): string[] {
  return dependenciesOf(root).map(
    ({ name, home }) => `${name}@${manifestIn(join(home, name)).version}`,
  );
}

/** Makes `target` a node_modules folder that gives the same packages as `root` gets. */
export async function linkPackages(root: string, target: string): Promise<void> {
  const dependencies = dependenciesOf(root);
  const [home, ...otherHomes] = new Set(dependencies.map(({ home }) => home));
  if (home && otherHomes.length === 0) return symlink(home, target, 'junction');

  // npm hoists what it can, and nests what clashes with the packages of the project around it.
  for (const { name, home } of dependencies) {
    await mkdir(dirname(join(target, name)), { recursive: true });
    await symlink(join(home, name), join(target, name), 'junction');
  }
}
