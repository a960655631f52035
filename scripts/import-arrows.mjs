// These rules are our own because dependency-cruiser does not read the imports of .astro files.
import { readFileSync, statSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import typescript from 'typescript';

const SOURCE = resolve(import.meta.dirname, '../src');

/**
 * @param {string} path
 * @returns {string | undefined} The folder of src/ that holds the path, if one does.
 */
function folderOf(path) {
  const [folder, ...rest] = relative(SOURCE, path).split(sep);
  return folder === '..' || rest.length === 0 ? undefined : folder;
}

/** @typedef {import('eslint').Rule.Node & { source?: unknown, importKind?: string, exportKind?: string }} ImportNode */

/**
 * Listens for every way of importing one of the project's own files.
 * @param {import('eslint').Rule.RuleContext} context
 * @param {(node: ImportNode, file: string) => void} check
 * @returns {import('eslint').Rule.RuleListener}
 */
function onImports(context, check) {
  /** @param {ImportNode} node */
  const visit = (node) => {
    const specifier = /** @type {{ value?: unknown } | null} */ (node.source)?.value;
    if (typeof specifier !== 'string' || !specifier.startsWith('.')) return;
    check(node, resolve(dirname(context.filename), specifier));
  };
  return {
    ImportDeclaration: visit,
    ImportExpression: visit,
    ExportAllDeclaration: visit,
    ExportNamedDeclaration: visit,
  };
}

/**
 * An ESLint rule that keeps each folder of src/ to the imports listed for it.
 * @type {import('eslint').Rule.RuleModule}
 */
export const importArrows = {
  meta: {
    type: 'problem',
    schema: [{ type: 'object' }],
    messages: { forbidden: '{{from}}/ may not import {{to}}/. It may import: {{allowed}}.' },
  },
  create(context) {
    const from = folderOf(context.filename);
    if (!from) return {};
    /** @type {{ code?: string[], types?: string[] }} */
    const { code = [], types = [] } = context.options[0][from] ?? {};

    return onImports(context, (node, file) => {
      const to = folderOf(file);
      const isType = node.importKind === 'type' || node.exportKind === 'type';
      if (!to || to === from || code.includes(to) || (isType && types.includes(to))) return;
      const allowed = [...code, ...types.map((folder) => `types from ${folder}`)].join(', ');
      context.report({
        node,
        messageId: 'forbidden',
        data: { from, to, allowed: allowed || 'no other folder' },
      });
    });
  },
};

/** @type {Map<string, { changedAt: number, files: string[] }>} */
const knownImports = new Map();

/**
 * An editor keeps ESLint running, so a file that has changed is read again.
 * @param {string} file
 * @returns {string[]} The project's files that it imports, if only for their types.
 */
function importsOf(file) {
  const stats = /\.(tsx?|astro)$/.test(file) && statSync(file, { throwIfNoEntry: false });
  if (!stats) return [];
  const known = knownImports.get(file);
  if (known?.changedAt === stats.mtimeMs) return known.files;
  const files = typescript
    .preProcessFile(readFileSync(file, 'utf8'))
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName }) => resolve(dirname(file), fileName));
  knownImports.set(file, { changedAt: stats.mtimeMs, files });
  return files;
}

/**
 * @param {string} from
 * @param {string} to
 * @returns {string[] | undefined} The shortest chain of imports between them, with both its ends.
 */
function chainOfImports(from, to) {
  const chains = new Map([[from, [from]]]);
  for (const [file, chain] of chains) {
    if (file === to) return chain;
    for (const next of importsOf(file)) if (!chains.has(next)) chains.set(next, [...chain, next]);
  }
  return undefined;
}

/**
 * An ESLint rule against an import that leads back to its own file.
 * @type {import('eslint').Rule.RuleModule}
 */
export const importCircles = {
  meta: {
    type: 'problem',
    schema: [],
    messages: { circle: 'This import leads back here: {{chain}}. Move what they share out.' },
  },
  create: (context) =>
    onImports(context, (node, file) => {
      const files = chainOfImports(file, context.filename);
      if (!files) return;
      const chain = files.map((each) => relative(SOURCE, each)).join(' → ');
      context.report({ node, messageId: 'circle', data: { chain } });
    }),
};
