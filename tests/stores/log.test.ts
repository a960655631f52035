import { atom } from 'nanostores';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import {
  $channels,
  DEFAULT_CHANNELS,
  includeInSnapshots,
  log,
  saveLogWith,
} from '../../src/stores/log.ts';

const printed = vi.spyOn(console, 'log').mockImplementation(() => {});
beforeEach(() => void printed.mockClear());

function menuChannel(flags, saver = vi.fn(async () => {})) {
  $channels.setKey('menu', { ...DEFAULT_CHANNELS.menu, ...flags });
  onTestFinished(saveLogWith(saver));
  return saver;
}

test('there are nine channels, and only errors are saved by default', () => {
  const channels = Object.entries(DEFAULT_CHANNELS);
  expect(channels.map(([name]) => name).join(' ')).toBe(
    'api auth navigation menu layout data admin publish error',
  );
  expect(channels.filter(([, { save }]) => save).map(([name]) => name)).toEqual(['error']);
});

test('an enabled channel prints its message word for word', () => {
  const saved = menuChannel({ enabled: true });
  log('menu', 'opened');
  expect(printed.mock.calls).toEqual([['opened']]);
  expect(saved).not.toHaveBeenCalled();
});

test('the save flag hands an entry on without printing it', () => {
  const saved = menuChannel({ save: true });
  log('menu', 'opened');
  expect(saved.mock.calls).toEqual([[{ channel: 'menu', message: 'opened' }]]);
  expect(printed).not.toHaveBeenCalled();
});

test('the state flag attaches a snapshot of the stores', () => {
  menuChannel({ enabled: true, state: true });
  includeInSnapshots('rally', atom(7));
  log('menu', 'opened');
  expect(printed).toHaveBeenCalledWith('opened', { rally: 7 });
});

test('an entry that cannot be saved is reported, not thrown', async () => {
  menuChannel({ save: true }, vi.fn().mockRejectedValue(new Error('offline')));
  log('menu', 'opened');
  await vi.waitFor(() =>
    expect(printed).toHaveBeenCalledWith('A log entry was not saved: Error: offline'),
  );
});
