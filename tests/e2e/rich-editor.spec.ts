import type { Page } from '@playwright/test';
import { openAdmin } from '../support/admin.ts';
import {
  addDraft,
  button,
  fillMarkdown,
  markdownOf,
  readMatch,
  saveStatus,
  saveWith,
  writeUp,
} from '../support/editor-page.ts';
import { expect, test } from '../support/fixtures.ts';
import { expectAccessible, expectNoSidewaysScroll } from '../support/pages.ts';
import { plainPicture } from '../support/pictures.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'], actionTimeout: 10_000 });

/** Through the browser's own clipboard and keys. */
async function paste(page: Page, kinds: Record<string, string>) {
  await page.evaluate((all) => {
    addEventListener(
      'copy',
      (event) => {
        for (const [kind, data] of Object.entries(all)) event.clipboardData!.setData(kind, data);
        event.preventDefault();
        event.stopPropagation();
      },
      { once: true, capture: true },
    );
    document.execCommand('copy');
  }, kinds);
  await page.keyboard.press('ControlOrMeta+v');
}

async function typeLines(page: Page, ...lines: string[]) {
  for (const line of lines) {
    await page.keyboard.type(line);
    await page.keyboard.press('Enter');
  }
}

const span = (style: string, words: string) =>
  `<span style="font-size:11pt;${style}">${words}</span>`;
const GOOGLE_DOCS = `<meta charset="utf-8"><b style="font-weight:normal;" id="docs-internal-guid-1">
<h2 dir="ltr">${span('font-weight:400', 'The final')}</h2>
<p dir="ltr">${span('font-weight:400', 'Plain, ')}${span('font-weight:700', 'bold ')}${span('font-style:italic', 'italic')}${span('', ' and ')}<a href="https://www.google.com/url?q=https://example.com/draw&amp;sa=D">${span('text-decoration:underline', 'a link')}</a></p><br>
<ul><li aria-level="1"><p role="presentation">${span('', 'One')}</p></li><ul><li aria-level="2"><p role="presentation">${span('', 'Under')}</p></li></ul></ul>
<div><table><colgroup><col><col></colgroup><tbody><tr><td><p>Game</p></td><td><p>Score</p></td></tr><tr><td><p>First</p><p>game</p></td><td><p>11-9</p></td></tr></tbody></table></div></b><br class="Apple-interchange-newline">`;

const item = (level: number, bullet: string, words: string) =>
  `<p class=MsoListParagraph style='text-indent:-18.0pt;mso-list:l0 level${level} lfo1'><![if !supportLists]><span style='mso-list:Ignore'>${bullet}<span style='font:7.0pt "Times New Roman"'>&nbsp; </span></span><![endif]>${words}<o:p></o:p></p>`;
const WORD = `<html xmlns:o="urn:schemas-microsoft-com:office:office"><head><style><!-- p.MsoNormal {margin:0cm;} --></style></head><body><!--StartFragment-->
<p class=MsoNormal>A <b style='mso-bidi-font-weight:normal'>close</b>
one, 2*3.<o:p></o:p></p><p class=MsoNormal><o:p>&nbsp;</o:p></p>
${item(1, '1.', 'First')}${item(2, 'o', 'Under')}${item(1, '2.', '<i>Second</i>')}
<p class=MsoNormal><img width=300 src="file:///C:/Temp/clip_image001.png"></p><!--EndFragment--></body></html>`;

const WEB = `<p><a href="javascript:alert(1)">No link</a>, <a href="mailto:ann@example.com">mail</a><script>document.title = 'Ran'</script></p>
<blockquote><p>Placeholder words.</p><cite>Bea Two</cite></blockquote>
<p><img src="https://example.com/court.png" alt="A court" onerror="document.title = 'Ran'"></p>
<iframe src="https://www.youtube.com/embed/abcdefghijk"></iframe>`;

test('pasted and dropped work keeps its formatting, and asks nothing of another host', async ({
  page,
  ownerApi,
}) => {
  const { id } = await addDraft(ownerApi, 'Pasted');
  await openAdmin(page, ownerApi, `/admin/update/${id}`);
  const trouble: string[] = [];
  page.on(
    'request',
    (each) => new URL(each.url()).origin !== ownerApi.url && trouble.push(each.url()),
  );
  page.on('pageerror', ({ message }) => trouble.push(message));
  page.on('console', (line) => /'style-src/.test(line.text()) && trouble.push(line.text()));
  async function pasteAfresh(kinds: Record<string, string>) {
    await writeUp(page).press('ControlOrMeta+a');
    await page.keyboard.press('Backspace');
    await paste(page, { 'text/plain': 'Unformatted', ...kinds });
  }

  await pasteAfresh({ 'text/html': GOOGLE_DOCS });
  expect(await markdownOf(writeUp(page))).toBe(
    '## The final\n\nPlain, **bold** *italic* and [a link](https://example.com/draw)\n\n- One\n  - Under\n\n| Game | Score |\n| --- | --- |\n| First game | 11-9 |',
  );
  await pasteAfresh({ 'text/html': WORD });
  await expect(page.getByRole('alert')).toContainText('One picture did not come');
  expect(await markdownOf(writeUp(page))).toBe(
    'A **close** one, 2\\*3.\n\n1. First\n   - Under\n2. *Second*',
  );
  await pasteAfresh({ 'text/html': WEB });
  await expect(writeUp(page).locator('.video')).toContainText('Loads from YouTube');
  await expect(page.getByText('A picture from another site shows as a link')).toBeVisible();
  expect(await markdownOf(writeUp(page))).toBe(
    'No link, [mail](mailto:ann@example.com)\n\n> Placeholder words.\n>\n> — Bea Two\n\n![A court](https://example.com/court.png)\n\nhttps://www.youtube.com/watch?v=abcdefghijk',
  );

  await fillMarkdown(writeUp(page), '');
  await writeUp(page).click();
  await paste(page, { 'text/plain': '## Markdown\n\n[[match 1]]' });
  await page.keyboard.type('After');
  await paste(page, { 'text/html': '<span> a <b>card</b> </span>' });
  await page.keyboard.type('too');
  await button(page, 'Table').click();
  await paste(page, { 'text/html': '<p>One</p><p>cell</p>' });
  await paste(page, { 'text/plain': ',\n\nstill' });
  expect(await markdownOf(writeUp(page))).toContain(
    '## Markdown\n\n[[match 1]]\n\nAfter a **card** too\n\n| One cell, still |  |  |\n',
  );

  const png = (await plainPicture('teal', 900, 500).png().toBuffer()).toString('base64');
  await pasteAfresh({ 'text/html': `<p>Above</p><p><img src="data:image/png;base64,${png}"></p>` });
  await writeUp(page).getByLabel('Caption').pressSequentially('The court');
  await writeUp(page).getByLabel('Credit').fill('Cat Three');

  await page.route('**/api/pictures', (route) => route.abort(), { times: 1 });
  const dataTransfer = await page.evaluateHandle((encoded) => {
    const data = new DataTransfer();
    data.items.add(new File([Uint8Array.from(atob(encoded), (c) => c.charCodeAt(0))], 'a.png'));
    return data;
  }, png);
  const above = writeUp(page).getByText('Above');
  await above.scrollIntoViewIfNeeded();
  const { x, y } = (await above.boundingBox())!;
  await above.dispatchEvent('drop', { dataTransfer, clientX: x + 5, clientY: y + 5 });
  await button(page, 'Try again').click();
  await expect(writeUp(page).locator('figure img')).toHaveCount(2);
  await button(page, 'Undo').click();
  await expect(writeUp(page).locator('figure img')).toHaveCount(1);
  await button(page, 'Redo').click();
  await expect(writeUp(page).locator('figure img')).toHaveCount(2);
  await expectAccessible(page);
  await saveWith(page);
  expect((await readMatch(ownerApi, id)).summary).toMatch(
    /^Above\n\n\[\[picture (\w+) 900x500 \| +\| \]\]\n\n\[\[picture \1 900x500 \| The court \| Cat Three\]\]$/,
  );
  expect(trouble).toEqual([]);
  await expect(page).not.toHaveTitle('Ran');
});

test('shortcuts, typed Markdown and @ write the text, and leave the rest as it was', async ({
  page,
  ownerApi,
}) => {
  const before = 'Old head\n===\n\n\n* __kept__  as  [typed][it]\n\n[it]: https://example.com';
  const { id } = await addDraft(ownerApi, 'Keyes', { summary: before, draft: false });
  await openAdmin(page, ownerApi, `/admin/update/${id}`);
  await button(page, 'Full screen').click();
  await writeUp(page).locator('> p').last().click();
  await typeLines(
    page,
    '## Next',
    'A **close** one, 2*3*4 <b>',
    '- Item',
    '',
    '> Words.',
    '-- Bea',
    '',
  );
  await page.keyboard.type(`[[match ${id}]]1. `);
  await page.keyboard.press('Backspace');
  await page.keyboard.type('@bea key');
  await expect(page.getByRole('listbox', { name: 'Players' })).toContainText('Bea Keyes');
  await expect(writeUp(page).locator('.live-card')).toContainText('Ann Keyes v Bea Keyes');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await page.keyboard.press('ControlOrMeta+i');
  await page.keyboard.type(' won');
  for (let letters = 0; letters < 3; letters++) await page.keyboard.press('Shift+ArrowLeft');
  await page.keyboard.press('ControlOrMeta+k');
  await typeLines(page, 'example.com/won');
  await button(page, 'Table').click();
  await typeLines(page, 'A', 'B|C');
  await saveWith(page, 'Save');
  expect((await readMatch(ownerApi, id)).summary).toBe(
    [
      before,
      '## Next',
      'A **close** one, 2\\*3\\*4 <b>',
      '- Item',
      '> Words.\n>\n> — Bea',
      `[[match ${id}]]`,
      '1\\. [Bea Keyes](player:bea-keyes) *[won](https://example.com/won)*',
      '| A | B\\|C |  |\n| --- | --- | --- |\n|  |  |  |\n|  |  |  |',
    ].join('\n\n'),
  );
  await page.setViewportSize({ width: 360, height: 700 });
  await button(page, 'Leave full screen').click();
  await expectNoSidewaysScroll(page);
});

test('a newer save arrives around the caret, and a text that is too long is kept', async ({
  page,
  ownerApi,
}) => {
  const { id } = await addDraft(ownerApi, 'Caret', { summary: 'One\n\nTwo' });
  await openAdmin(page, ownerApi, `/admin/update/${id}`);
  await writeUp(page).getByText('Two').click();
  await ownerApi.addMatch({ id, summary: 'One, from elsewhere\n\nTwo' });
  await button(page, 'Save draft').dispatchEvent('click');
  await expect(writeUp(page)).toContainText('from elsewhere');
  await page.keyboard.type(' more');
  await expect(writeUp(page).locator('p')).toHaveText(['One, from elsewhere', 'Two more']);

  await paste(page, { 'text/plain': `${' word'.repeat(10_000)} end` });
  await expect(page.getByText('too long to save: 50,033 of 50,000')).toBeVisible();
  await button(page, 'Save draft').click();
  await expect(page.getByRole('alert')).toContainText('50,000');
  await page.reload();
  await expect(writeUp(page)).toContainText('word end');
  page.once('dialog', (dialog) => dialog.accept());
  await button(page, 'Discard').click();
  await expect(writeUp(page).locator('p')).toHaveText(['One, from elsewhere', 'Two']);
});

test('the owner can write even if the editor does not load', async ({ page, ownerApi }) => {
  const { id } = await addDraft(ownerApi, 'Unloaded');
  await page.route('**/RichText.*.js', (route) => route.abort());
  await openAdmin(page, ownerApi, `/admin/update/${id}`);
  await expect(page.getByText('The editor did not load')).toBeVisible();
  await writeUp(page).fill('Still **here**');
  await expect(saveStatus(page)).toContainText('Not saved yet');
  await page.unroute('**/RichText.*.js');
  await page.reload();
  await expect(writeUp(page).locator('strong')).toHaveText('here');
});
