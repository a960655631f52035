import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { inferSeries } from '../../../../src/squash/tour/series/infer.ts';

/** Each line is a name, a city, a country, the month of its last day, and any typed series. */
const billed = (lines: string[]) =>
  lines.map((line, place) => {
    const [name = '', city, country, month, series] = line.split('|');
    const where = { city: city || null, country: country || null };
    return { id: place + 1, name, ...where, endDate: `${month}-15`, series: series ?? null };
  });

const seriesIn = (...lines: string[]) =>
  inferSeries(billed(lines)).map(({ name, editionIds }) => `${name}: ${editionIds.join()}`);

test.each([
  ['Harbour Open', 'Acme Harbour Open 2030|Hull|ENG|2030-05', 'Bolt Harbour Open|Hull||2031-06'],
  ['Harbour Open', 'Harbour Open|Hull|ENG|2030-05', 'The 2031 Harbour Open|Hull|ENG|2031-11'],
  ['Harbour Open', 'Harbour Open 2030|||2030-05', 'Harbour Squash Open presented by X|||2031-05'],
  ['Harbour Cup', '1st Harbour Cup|Hull|ENG|2030-12', "Acme Women's Harbour Cup|Hull|ENG|2032-01"],
  ['Texas Open', 'Texas Open|Dallas|USA|2030-04', 'Acme Texas Open|Houston|USA|2031-04'],
  ['British Open', 'Acme British Open|Hull|England|2030-03', 'British Open|Cardiff|WAL|2031-09'],
  ['Egyptian Open', 'Acme Egyptian Open|Giza|Egypt|2030-11', 'B Egyptian Open|Cairo|EGY|2031-04'],
  ['US Open', 'U.S. Open Squash Championships|Boston|USA|2030-10', 'A US Open|Troy|USA|2031-10'],
  ['World Championship', 'World Open|Doha|QAT|2030-11', 'PSA World Championships||USA|2031-03'],
  ['Quay Open', 'Acme Bank Quay Open|Hull|ENG|2030-05', 'Bolt Bank Quay Open|Hull|ENG|2031-05'],
])('the %s is one event (%#)', (name, ...editions) => {
  expect(seriesIn(...editions)).toEqual([`${name}: 1,2`]);
});

test.each([
  ['Australian Open|Adelaide|AUS|2030-07', 'South Australian Open|Adelaide|AUS|2031-07'],
  ['British Open|Hull|ENG|2030-05', 'British Junior Open|Hull|ENG|2031-05'],
  ['World Championship|Hull|ENG|2030-05', 'Junior Acme World Championship|Hull|ENG|2031-05'],
  ['London Open|London|ENG|2030-05', 'London Open|London|CAN|2031-05'],
  ['Acme Challenge Cup|Hull|ENG|2030-05', 'Bolt Challenge Cup|Hull|ENG|2031-05'],
  ['Acme Cairo Open|Cairo|EGY|2030-03', 'Bolt Cairo Open|Cairo|EGY|2031-10'],
  ['Acme Cairo Open|Cairo|EGY|2030-03', 'Bolt Cairo Open|Cairo|EGY|2030-04'],
  ['Acme Harbour Open|Hull|ENG|2030-05', 'Bolt Harbour Open|Bristol|ENG|2031-05'],
  ['Harbour Open|Hull|ENG|2030-05', 'Harbour Open|Bristol|ENG|2031-11'],
  ['Harbour Open|Hull|ENG|2030-05', 'Harbour Open|Bristol|ENG|2030-06'],
  ['Hull Open|Hull|ENG|2030-05', 'Hull Classic|Hull|ENG|2031-05'],
  ['Acme Tour No1|Hull|ENG|2030-05', 'Acme Tour No2|Hull|ENG|2031-05'],
  ['Acme Tour No1|Hull|ENG|2030-05', 'Acme Tour No1|Leeds|ENG|2031-05'],
])('%s and %s are two events', (...editions) => {
  expect(seriesIn(...editions)).toHaveLength(2);
});

test('an edition with no place does not link two events', () => {
  const lines = ['London Open||ENG|2030-05', 'London Open|||2031-05', 'London Open||CAN|2032-05'];
  expect(seriesIn(...lines)).toEqual(['London Open: 1,2', 'London Open: 3']);
  expect(inferSeries(billed(lines)).map(({ slug }) => slug)).toEqual([
    'london-open',
    'london-open-3',
  ]);
});

test('a lone edition loses its sponsor only where the rest is plainly a name', () => {
  expect(
    seriesIn(
      'Acme Capital Leeds Open 2030|Leeds, Yorkshire|ENG|2030-01',
      'Acme Tournament of Champions 2030|New York|USA|2030-01',
      'Ann One Memorial Cup 2030|Hull|ENG|2030-01',
    ),
  ).toEqual(['Leeds Open: 1', 'Tournament of Champions: 2', 'Ann One Memorial Cup: 3']);
});

test('a typed series joins what is unlike, and parts what is alike', () => {
  const harbour = ['Harbour Open|Hull|ENG|2030-05', 'Acme Harbour Open|Hull|ENG|2031-05'];
  expect(seriesIn(...harbour, 'Bolt Cup|Doha|QAT|2031-09|Harbour Open')).toEqual([
    'Harbour Open: 1,2,3',
  ]);
  for (const typed of ['Quay Cup', 'Bolt Harbour Open'])
    expect(seriesIn(...harbour, `Harbour Open|Hull|ENG|2032-05|${typed}`)).toEqual([
      `${typed}: 3`,
      'Harbour Open: 1,2',
    ]);
  expect(seriesIn('A|Hull|ENG|2030-05|Quay Cup', 'Acme Quay Cup|Hull|ENG|2031-05')).toEqual([
    'Quay Cup: 1,2',
  ]);
});

test('each tournament is in one series, with an address of its own, and typing decides', async () => {
  const names = fc.constantFrom('Quay Cup', 'Acme Quay Cup', 'Quay-Cup', 'US Open', '2030', '🏆');
  const line = fc
    .tuple(
      names,
      fc.constantFrom('Hull|ENG', 'Leeds|ENG', 'Troy|USA', '|'),
      fc.constantFrom('2030-05', '2030-11', '2031-05', '2032-06'),
      fc.option(fc.constantFrom('Quay Cup', 'US Open', 'Other'), { freq: 2 }),
    )
    .map((parts) => parts.filter(Boolean).join('|'));
  await fc.assert(
    fc.property(fc.array(line, { maxLength: 10 }), (lines) => {
      const tournaments = billed(lines);
      const all = inferSeries(tournaments);
      expect(all.flatMap(({ editionIds }) => editionIds).sort((a, b) => a - b)).toEqual(
        tournaments.map(({ id }) => id),
      );
      expect(new Set(all.map(({ slug }) => slug)).size).toBe(all.length);
      for (const { slug } of all) expect(slug).toMatch(/^[a-z0-9-]+$/);
      for (const { id, series } of tournaments.filter(({ series }) => series))
        expect(all.find(({ name }) => name === series)?.editionIds).toContain(id);
    }),
    { seed: 23, numRuns: 300 },
  );
});
