import { expect, test } from 'vitest';
import {
  fundOf,
  FUNDS,
  levelBesideName,
  levelLabel,
  levelOf,
  readTier,
  type Level,
} from '../../../src/squash/tour/levels.ts';

/** As the tours printed them from 2008 to 2019. */
const PRINTED: Partial<Record<Level, string[]>> = {
  'World Championship': ['World Championship', 'WSA World Open / Grand Slam'],
  Finals: ['World Tour Finals', 'World Series Finals', 'WSA World Grand Prix Finals'],
  Platinum: ['World Tour Platinum', 'WSA Platinum', 'WSA World Series Platinum'],
  'World Series': ['World Series', 'WSA World Series', 'WSA World Series Gold'],
  Gold: ['World Tour Gold', 'PSA W100', 'WSA International 100'],
  Silver: ['World Tour Silver', 'PSA W70'],
  Bronze: [
    ...['World Tour Bronze', 'PSA W50', 'WSA International 50'],
    ...['WSA Gold 45', 'WSA Gold 50', 'WSA Gold 60'],
  ],
  Copper: [
    ...['PSA W25', 'PSA W35', 'WSA International 25', 'WSA International 35'],
    ...['WSA Silver 25', 'WSA Silver 30', 'WSA Silver 35'],
  ],
  Challenger: [
    ...['Challenger Tour 5', 'Challenger Tour 10', 'Challenger Tour 20', 'Challenger Tour 30'],
    ...['PSA W5', 'PSA W10', 'PSA W15', 'WSA Silver 20'],
    ...['WSA Challenger 5', 'WSA Challenger 10', 'WSA Challenger 15'],
    ...['WSA Tour 4', 'WSA Tour 5', 'WSA Tour 8', 'WSA Tour 10', 'WSA Tour 12', 'WSA Tour 15'],
  ],
};

test('each tier of the past has its level, and its number is its fund', () => {
  expect(Object.values(PRINTED).flat()).toHaveLength(46);
  for (const [level, spellings] of Object.entries(PRINTED)) {
    for (const printed of spellings) {
      const fund = Number(/\d+/.exec(printed)?.[0] ?? FUNDS[level as Level]);
      expect(readTier(printed), printed).toMatchObject({ level, fund });
    }
  }
});

test.each([
  ['PSA World Tour Platinum', 'Platinum', 165, 'Platinum'],
  ['diamond', 'Diamond', 300, 'Diamond'],
  ['PSA Squash Tour Finals', 'Finals', 200, 'Finals'],
  ['World Series 2016', 'World Series', 110, 'World Series'],
  ['World Series 2015/16', 'World Series', 110, 'World Series'],
  ['World Tour 18-19 Gold', 'Gold', 100, 'Gold'],
  ['World Championships ($1m)', 'World Championship', 1000, 'World Championship'],
  ['Challenger 3', 'Challenger', 3, 'Challenger 3'],
  ['PSA Challenger-12k', 'Challenger', 12, 'Challenger 12'],
  ['Challenger ($6,000)', 'Challenger', 6, 'Challenger 6'],
  ['Closed Satellite', 'Satellite', 3, 'Satellite'],
  ['$50k', 'Bronze', 50, '$50k'],
  ['US$51,250', 'Bronze', 51.25, 'US$51,250'],
  ['75 000', 'Silver', 75, '75 000'],
  ['$5.5K', 'Challenger', 5.5, '$5.5K'],
  ['M100', 'Gold', 100, 'M100'],
  ['PSA World Tour International 70', 'Silver', 70, 'Silver'],
])('"%s" is %s', (printed, level, fund, label) => {
  expect(readTier(printed)).toEqual({ level, fund, label });
});

test.each([
  ...['', 'Exhibition', 'Tier 1', '2', '2000', '5 Star', 'Golden Oldies', 'Over 45'],
  ...['U19 Gold', 'World Championship Qualifier', 'World Team Championship'],
])('"%s" gives no level', (printed) => {
  expect(readTier(printed)).toBeNull();
});

test('the owner’s level outranks the tier, whose fund stays while they agree', () => {
  expect(levelLabel({ tier: 'WSA Gold 45', level: 'Gold' })).toBe('Gold');
  expect(fundOf({ tier: 'WSA Gold 45', level: 'Gold' })).toBe(100);
  expect(fundOf({ tier: 'WSA Gold 45', level: 'Bronze' })).toBe(45);
  expect(levelOf({ tier: null, level: 'Copper' })).toBe('Copper');
});

test('a draw may have its own tier, and the whole tournament goes by the higher', () => {
  const event = { tier: 'Bronze', drawTiers: { women: 'World Tour Gold' } };
  const draws = ['men', 'women', undefined] as const;
  expect(draws.map((draw) => levelOf(event, draw))).toEqual(['Bronze', 'Gold', 'Gold']);
  expect(draws.map((draw) => levelLabel(event, draw))).toEqual(['Bronze', 'Gold', 'Gold / Bronze']);
});

test('a level is not repeated beside a name that says it', () => {
  expect(levelBesideName({ name: 'Tour Finals 2030', tier: 'Finals' })).toBeNull();
  expect(levelBesideName({ name: 'Gold Coast Open 2030', tier: 'Gold' })).toBe('Gold');
});

test.each([
  ['Acme World Championship 2030', 'WSA World Series Platinum', 'World Championship'],
  ['World Open 2030', 'WSA Platinum', 'World Championship'],
  ['PSA World Squash Championships presented by Acme', null, 'World Championship'],
  ['World Junior Championship 2030', null, null],
  ['University World Championship 2030', null, null],
  ['Over 35 World Championship 2030', null, null],
  ['World Championship 2030', 'Junior', null],
  ['World Championship Qualifier 2030', 'Gold', 'Gold'],
  ['Small World Open 2030', 'Challenger 5', 'Challenger'],
])('"%s", printed as %s, is %s', (name, tier, level) => {
  expect(levelOf({ name, tier })).toBe(level);
});

test('a World Championship known by name keeps its fund, and yields to the owner', () => {
  const event = { name: 'World Open 2030', tier: 'Platinum' };
  expect(fundOf(event)).toBe(FUNDS.Platinum);
  expect(levelLabel({ ...event, drawTiers: { men: 'Gold' } })).toBe('World Championship');
  expect(levelLabel({ ...event, level: 'Platinum' })).toBe('Platinum');
});
