import { expect, test } from 'vitest';
import { isUsableZone, zoneProblem, zonesMeantBy } from '../../../src/squash/time/time-zones.ts';

test.each([
  ['BST', 'Europe/London'],
  ['ist', 'Asia/Kolkata'],
  ['EST', 'America/New_York'],
  ['PDT', 'America/Los_Angeles'],
  ['ART', 'America/Buenos_Aires'],
])('%s is ambiguous, and may mean %s', (zone, suggestion) => {
  expect(zoneProblem(zone)).toContain(suggestion);
  expect(zonesMeantBy(zone).every(isUsableZone)).toBe(true);
});

test.each(['UTC', 'GMT', 'CET', 'Europe/London'])('%s means one clock', (zone) => {
  expect(zoneProblem(zone)).toBeNull();
});
