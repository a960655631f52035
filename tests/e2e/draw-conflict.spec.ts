import { CALLS } from '../../src/api/calls.ts';
import { openAdmin } from '../support/admin.ts';
import { expect, test } from '../support/fixtures.ts';
import { expectAccessible, expectNoSidewaysScroll } from '../support/pages.ts';

test.use({ viewport: { width: 390, height: 844 } });

const NAMES = [
  'Ada Alder',
  'Bel Birch',
  'Cy Cedar',
  'Di Damson',
  'Em Elm',
  'Flo Fir',
  'Gil Gorse',
  'Hep Hazel',
];

test('a draw’s fixture is public before its preview, and a corrected winner and a lucky loser are asked about', async ({
  page,
  ownerApi,
}) => {
  const { tourn_id } = await ownerApi.addTournament({
    name: 'Copse Open',
    tFormat: '8',
    end_date: '2012-03-05',
  });
  const places = [];
  for (const name of NAMES)
    places.push({ id_name: (await ownerApi.addPlayer({ name, gender: 0 })).id_name });
  await ownerApi.post(CALLS.saveDraw.path, { tourn_id, draw: 'women', places });
  const paste = async (text: string) => {
    await page.getByRole('textbox', { name: 'Paste results and order of play' }).fill(text);
    await page.getByRole('link', { name: 'Review', exact: true }).click();
    await page.getByRole('button', { name: /^Confirm/ }).click();
  };

  await openAdmin(page, ownerApi);
  await page.getByLabel('Tournament', { exact: true }).selectOption(String(tourn_id));
  await paste('Ada Alder bt Bel Birch 11-8, 11-4, 11-6\nCy Cedar bt Di Damson 11-8, 11-4, 11-6');
  const semi = page.getByRole('article', { name: 'Ada Alder v Cy Cedar' });
  await expect(semi).toContainText('No pick yet');

  await semi.getByRole('link', { name: 'Open in the editor' }).click();
  await expect(
    page.getByText('This choice is for your pick, write-up, statements and report.'),
  ).toBeVisible();
  await page.getByRole('textbox', { name: 'Write-up' }).fill('Words held back.');
  await page.getByRole('button', { name: 'Save draft' }).click();
  const bar = page.getByRole('status', { name: 'Publishing' });
  await expect(bar).toContainText('Visitors see the match, but not your pick or words.', {
    timeout: 30_000,
  });
  await bar.getByRole('link', { name: 'View the page' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Ada Alder');
  expect(await page.content()).not.toContain('Words held back');
  await page.goBack();

  await page.getByRole('link', { name: 'Desk', exact: true }).click();
  await semi.getByRole('button', { name: 'Cy Cedar' }).click();
  await expect(semi).not.toContainText('No pick yet');
  await semi.getByLabel('Keep as a draft').uncheck();
  await page.getByRole('button', { name: 'Publish 1 match' }).click();
  await expect(semi).toContainText('Published');

  const question = page.getByRole('region', {
    name: 'Ada Alder v Cy Cedar no longer fits the draw',
  });
  await paste('Bel Birch bt Ada Alder 11-8, 11-4, 11-6');
  await expect(question).toContainText('Bel Birch');
  await paste('Ada Alder bt Bel Birch 11-8, 11-4, 11-6');
  await expect(semi).toContainText('Published');
  await expect(question).toBeHidden();

  await paste('Bel Birch bt Ada Alder 11-8, 11-4, 11-6');
  await expect(question).toBeVisible();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await question.getByRole('button').first().click();
  await expect(question).toBeHidden();
  await expect(semi).toBeHidden();
  await expect(page.getByText('Bel Birch v Cy Cedar now fits the draw.')).toBeVisible();
  await expect(page.getByRole('article', { name: 'Bel Birch v Cy Cedar' })).toContainText(
    'Words held back.',
  );

  await ownerApi.addPlayer({ name: 'Ivy Ironwood', gender: 0 });
  const { matches } = await ownerApi.get('/api/snapshot');
  const { id } = matches.find((each) => each.tourn_id === tourn_id && each.name_one === 'Em Elm');
  await ownerApi.addMatch({ id, summary: 'Fir must start well.', predictionString: 'Elm in 4' });
  await page.reload();
  await page.getByRole('link', { name: 'The draw', exact: true }).click();
  await page.getByRole('button', { name: /Flo Fir/ }).click();
  await page.getByRole('combobox', { name: 'Replace with' }).fill('Ivy Iron');
  await page.getByRole('option', { name: /^Ivy Ironwood/ }).click();
  await page.getByRole('button', { name: 'Lucky loser' }).click();
  await page.getByRole('button', { name: 'Save the draw' }).click();
  await page.getByRole('button', { name: /^Answer .* question first/ }).click();
  await expect(page.getByText('What becomes of Em Elm v Flo Fir?')).toBeInViewport();
  await expectNoSidewaysScroll(page);
  await page.getByText(/What you wrote is kept as a draft/).click();
  await page.getByRole('button', { name: 'Save the draw' }).click();
  await page.getByRole('link', { name: 'To the desk' }).click();
  await expect(page.getByRole('article', { name: 'Em Elm v Ivy Ironwood' })).toContainText(
    'Fir must start well.',
  );
  await expect(page.getByRole('article').getByText('Flo Fir')).toHaveCount(0);
});
