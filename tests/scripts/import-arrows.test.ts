import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();

async function complaints(filePath: string, code: string, rule = 'import-arrows') {
  const [result] = await eslint.lintText(code, { filePath });
  return result!.messages.filter(({ ruleId, fatal }) => fatal || ruleId === `project/${rule}`);
}

test.each([
  ['src/squash/a.ts', "import '../api/b.ts';"],
  ['src/server/host/a.ts', "import type { B } from '../../cli/b.ts';"],
  ['src/site/a.ts', "import '../api/b.ts';"],
  ['src/publish/a.ts', "await import('../server/b.ts');"],
  ['src/islands/menu/a.tsx', "export * from '../../server/b.ts';"],
  ['src/pages/a.astro', "---\nimport { b } from '../squash/b.ts';\n---\n"],
])('%s may not have %j', async (file, code) => {
  expect(await complaints(file, code)).toMatchObject([{ messageId: 'forbidden' }]);
});

test.each([
  ['src/server/db/a.ts', "import '../../squash/b.ts'; import '../b.ts'; import 'zod';"],
  ['src/pages/a.astro', "---\nimport type { B } from '../squash/b.ts';\n---\n"],
])('%s may have %j', async (file, code) => {
  expect(await complaints(file, code)).toEqual([]);
});

test.each([
  [
    'src/api/fields/values.ts',
    "import '../records/note.ts';",
    'records/note.ts → api/fields/values.ts',
  ],
  [
    'src/api/limits.ts',
    "import type { A } from './records/snapshot.ts';",
    'api/records/snapshot.ts → ',
  ],
  ['src/server/services.ts', "export * from './site/routes.ts';", 'server/site/routes.ts → '],
  ['src/cli/start.ts', "await import('./main.ts');", 'cli/commands.ts → cli/start.ts'],
])('%s would close a circle with %j', async (file, code, chain) => {
  expect(await complaints(file, code, 'import-circles')).toMatchObject([
    { message: expect.stringContaining(chain) },
  ]);
});

test('two ways to one file are no circle', async () => {
  const code = "import './fields.ts'; import './limits.ts';";
  expect(await complaints('src/api/match.ts', code, 'import-circles')).toEqual([]);
});
