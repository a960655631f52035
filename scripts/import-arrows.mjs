import { dirname, relative, resolve, sep } from 'node:path';

const SOURCE = resolve(import.meta.dirname, '../src');

/**
 * @param {string} path
 * @returns {string | undefined} The folder of src/ that holds the path, if one does.
 */
function folderOf(path) {
  const [folder, ...rest] = relative(SOURCE, path).split(sep);
  return folder === '..' || rest.length === 0 ? undefined : folder;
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

    /** @param {import('eslint').Rule.Node & { source?: unknown, importKind?: string, exportKind?: string }} node */
    const check = (node) => {
      const specifier = /** @type {{ value?: unknown } | null} */ (node.source)?.value;
      if (typeof specifier !== 'string' || !specifier.startsWith('.')) return;
      const to = folderOf(resolve(dirname(context.filename), specifier));
      const isType = node.importKind === 'type' || node.exportKind === 'type';
      if (!to || to === from || code.includes(to) || (isType && types.includes(to))) return;
      const allowed = [...code, ...types.map((folder) => `types from ${folder}`)].join(', ');
      context.report({
        node,
        messageId: 'forbidden',
        data: { from, to, allowed: allowed || 'no other folder' },
      });
    };

    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};
