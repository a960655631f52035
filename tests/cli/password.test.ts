import { spawn } from 'node:child_process';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { runCommand } from '../support/command.ts';
import { folderWith } from '../support/files.ts';
import { startServer } from '../support/site.ts';
import { testApp } from '../support/test-app.ts';

/** The command with a pipe for its input, which stays open unless there is text to send. */
function runPiped(env: Record<string, string>, input?: string) {
  const child = spawn(process.execPath, ['scripts/squash-previews.mjs', 'password'], { env });
  if (input) child.stdin.end(input);
  return text(child.stdout);
}

async function logInStatus(dataDir: string, password: string) {
  return (await testApp({ dataDir }).visitor.post('/api/session', { password })).status;
}

test('with no password given, one is made and printed', async () => {
  const env = { DATA_DIR: folderWith(), STARTER: '0' };
  const { output } = await runCommand(['password'], env);
  expect(await logInStatus(env.DATA_DIR, /once\): (\S+)/.exec(output)![1])).toBe(200);
});

test('OWNER_PASSWORD is taken, and not printed, even if the input is left open', async () => {
  const env = { DATA_DIR: folderWith(), STARTER: '0', OWNER_PASSWORD: 'from the setting' };
  const output = await runPiped(env);
  expect(output).not.toContain(env.OWNER_PASSWORD);
  expect(await logInStatus(env.DATA_DIR, env.OWNER_PASSWORD)).toBe(200);
});

test("a piped line becomes a running server's password, and ends its sessions", async () => {
  const site = await startServer({ OWNER_PASSWORD: 'old' });
  onTestFinished(async () => void (await site.stop()));
  const session = `${site.url}/api/session`;
  const logIn = (password: string) =>
    fetch(session, { method: 'POST', body: JSON.stringify({ password }) });
  const cookie = (await logIn('old')).headers.get('set-cookie')!.split(';')[0];
  const isOwner = async () => (await (await fetch(session, { headers: { cookie } })).json()).owner;
  expect(await isOwner()).toBe(true);

  await runPiped({ DATA_DIR: site.dataDir }, '\uFEFFnew café words\r\nsecond line\n');
  expect(await isOwner()).toBe(false);
  expect([(await logIn('old')).status, (await logIn('new café words')).status]).toEqual([401, 200]);
});
