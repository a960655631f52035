import { build, type Rolldown } from 'vite';
import { expect, test } from 'vitest';
import { inlineRoutes } from '../../src/publish/inline-routes.ts';

async function bundled(input: string) {
  const built = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'silent',
    plugins: [inlineRoutes()],
    build: { write: false, lib: { entry: input, formats: ['es'] } },
  });
  return (built as Rolldown.RolldownOutput[])[0].output[0].code;
}

test('browsers get routes without summaries, and visitors only the open ones', async () => {
  const visitors = await bundled('src/stores/api.ts');
  expect(visitors).toContain('/api/session');
  expect(visitors).not.toContain('/api/backups');
  const owners = await bundled('src/api/client.ts');
  expect(owners).toContain('/api/backups');
  expect(owners).not.toContain('Takes a backup now');
});

test('a browser’s script that imports a schema fails the build', async () => {
  await expect(bundled('src/api/records/backup.ts')).rejects.toThrow('imports zod');
});
