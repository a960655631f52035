import type { Browser, Page } from '@playwright/test';
import type { MatchRecord } from '../../src/api/records/match.ts';
import { expect, test } from '../support/fixtures.ts';
import { expectAccessible, expectNoSidewaysScroll } from '../support/pages.ts';
import { startSite, type Site } from '../support/site.ts';

const PASSWORD = 'a password for the draw';
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** In draw order: each seed, then the two whose winner she meets. */
const PLAYERS = `Ann One, Bea Two, Cat Three, Dot Four, Eve Five, Fay Six, Gia Seven, Hal Eight,
  Ida Nine, Joy Ten, Kim Eleven, Lou Twelve, Meg Ash, Nia Birch, Oda Cedar, Pam Elm, Quin Fir,
  Rae Hazel, Sue Larch, Tia Maple, Una Oak, Val Pine, Wyn Rowan, Zoe Yew`.split(/,\s+/);
const TRIOS = [1, 8, 5, 4, 3, 6, 7, 2].map((seed, index) => {
  const [seeded = '', one = '', two = ''] = PLAYERS.slice(index * 3);
  return { seed, seeded, one, two };
});
const SHEET = TRIOS.map(({ seed, seeded, one, two }) => `[${seed}] ${seeded} bye\n${one} v ${two}`);

let site: Site;
test.beforeAll(async () => {
  site = await startSite({ OWNER_PASSWORD: PASSWORD });
  await site.owner.addPlayer({ name: 'Cat Three', gender: 0 });
});
test.afterAll(() => site?.stop());
test.use({ ...PHONE, actionTimeout: 10_000 });

const follow = (page: Page, name: string | RegExp) =>
  page.getByRole('link', { name }).first().tap();
const press = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true }).tap();

async function addTournament(page: Page, name: string, year: number, format: string) {
  await page.goto(site.url);
  await page.getByLabel('Menu', { exact: true }).tap();
  for (let taps = 0; taps < 3; taps++) await page.locator('.menu-brand').tap();
  await page.getByLabel('Password').fill(PASSWORD);
  await press(page, 'Login');
  await follow(page, 'Admin');
  await follow(page, /^More$/);
  await follow(page, /^Tournaments Dates/);
  await follow(page, 'Add tournament');
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.getByLabel('First day').fill(`${year}-05-01`);
  await page.getByLabel('Last day').fill(`${year}-05-05`);
  await page.getByLabel('Format', { exact: true }).selectOption(format);
  await press(page, 'Save tournament');
  await follow(page, 'Its draw');
  await press(page, 'Women');
}

async function pasteAtDesk(page: Page, lines: string[]) {
  await follow(page, /^Desk$/);
  await page.getByLabel('Paste results and order of play').fill(lines.join('\n'));
  await follow(page, /^Review$/);
  await expect(page.getByText(/^Saves /)).toBeVisible();
  await press(page, 'Confirm');
  await expect(page.getByRole('heading', { name: 'Desk', exact: true })).toBeVisible();
}

async function visitTournament(browser: Browser) {
  await site.owner.untilLive();
  const visitor = await browser.newPage({ ...PHONE, javaScriptEnabled: false });
  await visitor.goto(site.url);
  await visitor.getByRole('main').getByRole('link', { name: 'See all matches' }).tap();
  await expect(visitor.getByRole('heading', { level: 1 })).toContainText('Quay Open');
  await visitor.getByRole('link', { name: 'Chances', exact: true }).tap();
  return visitor;
}

test('a draw of 24, then only results and times, reaches the champion', async ({
  page,
  browser,
}) => {
  test.slow();
  await addTournament(page, 'Quay Open', 2030, '24');
  const place = (number: number) =>
    page.getByRole('button', { name: new RegExp(`^Place ${number} `) });
  const box = page.getByLabel('Paste the draw');

  await box.fill(PLAYERS.join('\n'));
  await press(page, 'Check the draw');
  await expect(page.getByRole('alert')).toContainText('there are 24 places');

  // As printed: a name cut short, two players the wrong way round, a seed left off and a place open.
  const printed = SHEET.join('\n')
    .replace('Cat Three', 'C. Three')
    .replace('Eve Five', 'Hal Eight')
    .replace('Hal Eight v Ida', 'Eve Five v Ida')
    .replace('[4] ', '')
    .replace('Zoe Yew', 'Qualifier');
  await box.fill(printed);
  await page.reload();
  await expect(box).toHaveValue(printed);
  await press(page, 'Check the draw');
  await expect(page.getByRole('button', { name: 'Save the draw' })).toBeDisabled();
  await press(page, 'Cat Three');
  await place(7).tap();
  await press(page, 'Move');
  await place(11).tap();
  await place(13).tap();
  await page.getByLabel('Seed').fill('4');
  await place(32).tap();
  await page.getByRole('combobox', { name: 'Fill with' }).fill('Zoe Yew');
  await press(page, 'Add Zoe Yew to the women');
  await press(page, 'Qualifier');
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await page.reload();
  await expect(place(7)).toContainText('Eve Five');
  await expect(place(13)).toContainText('Joy Ten [4]');
  await expect(place(32)).toContainText('Zoe Yew [Q]');
  await press(page, 'Save the draw');
  await expect(page.getByText('Saved. Winners now move on')).toBeVisible();
  await expect(page.getByText('24 players and eight byes.')).toBeVisible();

  const drawDay = await visitTournament(browser);
  const rows = drawDay.getByRole('table', { name: /chances before play/ }).locator('tbody tr');
  const shown = await rows.allInnerTexts();
  expect(shown).toHaveLength(24);
  expect(
    PLAYERS.filter((name) => !shown.some((row) => row.includes(name) && /\d\.\d|%/.test(row))),
  ).toEqual([]);
  await drawDay.close();

  // The second name always wins, so that each pairing is one that only the results could make.
  let field = TRIOS.flatMap(({ one, two }) => [one, two]);
  const rounds = ['Round 1', 'Round 2', 'Quarter-finals', 'Semi-finals', 'Final'];
  for (const [index, round] of rounds.entries()) {
    const pairs = field.flatMap((one, at) => (at % 2 ? [] : [[one, field[at + 1]!] as const]));
    const [{ tourn_id }] = await site.owner.get('/api/service.php/getTournaments');
    const made: MatchRecord[] = await site.owner.get(`/api/service.php/getMatches/${tourn_id}`);
    expect(
      made
        .flatMap(({ result, name_one, name_two }) =>
          result ? [] : [name_one, name_two].sort().join(),
        )
        .sort(),
    ).toEqual(pairs.map((pair) => pair.toSorted().join()).sort());

    const heading = `${round}, ${index + 1} May`;
    const times = pairs.map(([one, two], at) => `${12 + at}:00 ${one} v ${two}`);
    await pasteAtDesk(page, [heading, ...times]);
    const results = pairs.map(([one, two]) => `${two} bt ${one} 11-5, 11-6, 11-7`);
    await pasteAtDesk(page, [heading, ...results]);
    field = pairs.flatMap(([, two], at) => (index === 0 ? [TRIOS[at]!.seeded, two] : [two]));
  }

  const lastDay = await visitTournament(browser);
  await lastDay.getByText('Show results').first().tap();
  await expect(lastDay.getByRole('row', { name: /Zoe Yew/ }).first()).toContainText(/Won|Champion/);
  await lastDay.close();
});

test('one tap adopts the bracket that the matches show', async ({ page }) => {
  await addTournament(page, 'Pier Open', 2031, '8');
  const [{ tourn_id }] = (await site.owner.get('/api/service.php/getTournaments')).filter(
    ({ name }: { name: string }) => name === 'Pier Open',
  );
  await site.owner.importCsv(
    [
      'round,winner,loser,score',
      ...[0, 2, 4, 6].map((at) => `QF,${PLAYERS[at]},${PLAYERS[at + 1]},"11-1, 11-1, 11-1"`),
      ...[0, 4].map((at) => `SF,${PLAYERS[at]},${PLAYERS[at + 2]},"11-1, 11-1, 11-1"`),
    ].join('\n'),
    `?tourn_id=${tourn_id}&draw=women`,
  );
  await follow(page, /^Desk$/);
  await follow(page, 'The draw');
  await press(page, 'Adopt this bracket');
  await expect(page.getByRole('button', { name: /^Place \d+ / })).toHaveCount(8);
  expect(await site.owner.get(`/api/service.php/getMatches/${tourn_id}`)).toContainEqual(
    expect.objectContaining({ rndName: 'Final', name_one: 'Ann One', name_two: 'Eve Five' }),
  );
});
