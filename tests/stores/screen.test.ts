import { expect, test } from 'vitest';
import { screenOf } from '../../src/stores/screen.ts';

test('a screen is landscape only when its width exceeds its height', () => {
  expect(screenOf(801, 800)).toMatchObject({ width: 801, height: 800, orientation: 'landscape' });
  expect(screenOf(800, 800).orientation).toBe('portrait');
});

test.each([
  [599, true, true],
  [600, false, true],
  [649, false, true],
  [650, false, false],
])('the shell is mobile under 600 px and type under 650 px: %i', (width, mobileShell, mobile) => {
  expect(screenOf(width, 400)).toMatchObject({ mobileShell, mobile });
});

test('portrait is mobile at any width', () => {
  expect(screenOf(1400, 2000)).toMatchObject({ mobileShell: true, mobile: true });
});

test.each([
  [550, 'phone', 'large-phone'],
  [650, 'large-phone', 'tablet'],
  [800, 'tablet', 'large-tablet'],
  [1000, 'large-tablet', 'laptop'],
  [1200, 'laptop', 'monitor'],
  [2000, 'monitor', 'large-monitor'],
  [3000, 'large-monitor', 'wall'],
  [20000, 'wall', 'wall'],
])('a size band ends at its upper width: %i', (width, band, next) => {
  expect([screenOf(width, 400).band, screenOf(width + 1, 400).band]).toEqual([band, next]);
});
