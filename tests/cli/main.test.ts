import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCommand } from '../support/command.ts';
import { folderWith } from '../support/files.ts';

async function holdPort() {
  const holder = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  await once(holder, 'listening');
  const { port } = holder.address() as { port: number };
  return { PORT: `${port}`, [Symbol.dispose]: () => void holder.close() };
}

test.each(['start', 'dev', 'build', 'import', 'password', 'rollback'])(
  '%s --help only explains',
  async (name) => {
    const folder = folderWith();
    const { code, output } = await runCommand([name, '--help'], {}, folder);
    expect(code).toBe(0);
    expect(output).toMatch(new RegExp(`Usage: squash-previews ${name}.*Settings`, 's'));
    expect(readdirSync(folder)).toEqual([]);
  },
);

test('a mistyped command is refused with a suggestion', async () => {
  const { code, output } = await runCommand(['strat']);
  expect([code, output]).toEqual([1, expect.stringContaining('Did you mean start?')]);
});

test('a port in use is named, and no password is spent on the failed start', async () => {
  using held = await holdPort();
  const { code, output } = await runCommand(['start'], { PORT: held.PORT, DATA_DIR: folderWith() });
  expect(code).toBe(1);
  expect(output).toMatch(new RegExp(`^Port ${held.PORT} is already in use.*set PORT.*\\n$`));
});

test('a data folder that cannot be used is named', async () => {
  const DATA_DIR = join(folderWith({ file: '' }), 'file');
  const { code, output } = await runCommand(['start'], { PORT: '0', DATA_DIR });
  expect([code, output]).toEqual([1, expect.stringContaining(`Cannot use ${DATA_DIR}`)]);
});

test('a build without an API fails, naming the address and writing nothing', async () => {
  using held = await holdPort();
  const folder = folderWith();
  const API_URL = `http://127.0.0.1:${held.PORT}`;
  const { code, output } = await runCommand(['build'], { API_URL }, folder);
  expect([code, output]).toEqual([1, expect.stringContaining(`No API answers at ${API_URL}.`)]);
  expect(readdirSync(folder)).toEqual([]);
});
