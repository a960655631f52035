import type { Page } from '@playwright/test';

export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 360, height: 740 };

/** The menu's parts, found as a screen reader would find them. Closed panels are not found. */
export function menuOn(page: Page) {
  const panelB = page.getByRole('navigation', { name: 'Site' });
  const panelC = page.getByRole('navigation', { name: 'Years' });
  return {
    panelB,
    panelC,
    toggle: page.getByLabel('Menu', { exact: true }),
    item: (name: string) => page.locator('.menu-panels').getByText(name, { exact: true }),
  };
}

/** The current tournament of the site under test, with the others of its year. */
export async function currentTournament(page: Page) {
  const catalogue = await (await page.request.get('/catalogue.json')).json();
  const current = catalogue.tournaments.find(
    (each) => each.tourn_id === catalogue.current_tourn_id,
  );
  const sameYear = catalogue.tournaments.filter((each) => each.year === current.year);
  return { ...current, year: String(current.year), sameYear };
}
