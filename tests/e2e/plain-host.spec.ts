import { once } from 'node:events';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { lookup } from 'mrmime';
import { runCommand, temporaryFolder } from '../support/command.ts';
import { expect, test } from '../support/fixtures.ts';
import { startSite } from '../support/site.ts';

/** Knows only files, `index.html` and `404.html`. */
async function plainHost(root: string) {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url!, 'http://host').pathname;
    const asked = join(root, path, extname(path) ? '' : 'index.html');
    const file = existsSync(asked) ? asked : join(root, 'squash/404.html');
    response.writeHead(file === asked ? 200 : 404, {
      'content-type': lookup(file) ?? 'text/plain',
    });
    response.end(await readFile(file).catch(() => ''));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { server, port: (server.address() as AddressInfo).port };
}

test('deployed under a sub-path, with the API elsewhere, old links and corrections work', async ({
  page,
  browser,
}) => {
  const root = temporaryFolder();
  const [host, spare] = [await plainHost(root), await plainHost(root)];
  await once(spare.server.close(), 'close');
  const SITE_URL = `http://127.0.0.1:${host.port}/squash`;
  const API_URL = `http://127.0.0.1:${spare.port}`;
  const DEPLOY_TO = join(root, 'squash');
  const site = await startSite({ SITE_URL, API_URL, DEPLOY_TO, PORT: `${spare.port}` });
  const isDeployed = (path: string) => existsSync(join(DEPLOY_TO, path));
  const leads = async (from: string, to: string, tab = page) => {
    await tab.goto(SITE_URL + from, { waitUntil: 'commit' });
    await expect(tab).toHaveURL(to);
  };

  try {
    const { owner } = site;
    const { tourn_id, url } = await owner.addTournament({
      name: 'An Open',
      end_date: '2019-05-05',
    });
    for (const name of ['Ann One', 'Bea Two']) await owner.addPlayer({ name, gender: 0 });
    const pair = { tourn_id, rndName: 'Final', id_name_one: 'ann-one', id_name_two: 'bea-two' };
    const former_paths = ['/2019/notes/', '/?p=12', '/odd name'];
    const article = await owner.post('/api/articles', {
      title: 'Notes',
      body: 'Words.',
      former_paths,
    });
    const old = await owner.addMatch({ ...pair, date_time: '2019-05-04' });
    await expect.poll(() => isDeployed(old.url), { timeout: 30_000 }).toBe(true);
    const match = await owner.addMatch({ ...pair, id: old.id, date_time: '2019-05-05' });
    await expect.poll(() => isDeployed(old.url), { timeout: 30_000 }).toBe(false);

    await leads(`${old.url}?from=mail`, `${SITE_URL}${match.url}?from=mail`);
    await page.waitForLoadState();
    await page.getByRole('button', { name: 'Suggest a correction' }).click();
    await page.getByLabel('What should be corrected?').fill('It was five games.');
    await page.getByRole('button', { name: 'Send', exact: true }).click();
    await expect(page.getByText('Sent. Thank you.')).toBeVisible();
    expect(await owner.get('/api/corrections')).toMatchObject([{ text: 'It was five games.' }]);

    await leads(`/s/t${tourn_id.toString(36)}`, SITE_URL + url);
    for (const path of former_paths) await leads(path, SITE_URL + article.url);
    await leads('/admin/update/1', `${API_URL}/squash/admin/update/1`);
    for (const path of ['/no/such/page', '/404.html']) await leads(path, `${SITE_URL}/`);
    const withoutScripts = await browser.newPage({ javaScriptEnabled: false });
    await leads(old.url, `${SITE_URL}/`, withoutScripts);
    await leads('/2019/notes', SITE_URL + article.url, withoutScripts);
    await withoutScripts.close();

    const draft = await owner.post('/api/articles', { title: 'Not yet', body: 'A', draft: true });
    const { path } = await owner.post(`/api/private-links/article/${draft.id}`);
    await page.goto(`${API_URL}/squash${path}`);
    await expect(page.getByRole('heading', { name: 'Not yet' })).toHaveCSS('font-weight', '600');
    expect(isDeployed(draft.url)).toBe(false);

    const text = (file: string) => readFileSync(join(DEPLOY_TO, file), 'utf8');
    expect(text('_redirects')).toContain(`/squash/admin/* ${API_URL}/squash/admin/:splat 302\n`);
    expect(text('_headers')).toContain('/squash/_astro/*\n  cache-control: public, max-age=');

    const env = { DATA_DIR: site.dataDir, DEPLOY_TO };
    expect((await runCommand(['deploy'], env)).output).toContain('0 sent, 0 deleted');
    await owner.untilLive();
    await runCommand(['rollback'], env);
    await expect.poll(() => isDeployed(old.url)).toBe(true);

    await owner.post('/api/publish/resume', {});
    await owner.addPlayer({ name: 'Anne One', gender: 0 });
    await owner.post('/api/players/merge', { keep: 'anne-one', remove: 'ann-one' });
    await expect
      .poll(() => isDeployed('players/ann-one/index.html'), { timeout: 30_000 })
      .toBe(false);
    await leads('/players/ann-one', `${SITE_URL}/players/anne-one`);
    await leads('/s/p-ann-one', `${SITE_URL}/players/anne-one`);
  } finally {
    await site.stop();
    host.server.close().closeAllConnections();
    rmSync(root, { recursive: true, force: true });
  }
});
