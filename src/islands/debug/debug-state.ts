import { persistentJSON } from '@nanostores/persistent';
import { computed } from 'nanostores';
import { sendLogRecord } from '../../stores/error-log.ts';
import { log, saveLogWith } from '../../stores/log.ts';
import { $screen } from '../../stores/screen.ts';

export const $debugPanelOpen = persistentJSON<boolean>('debug-panel', false);

const $layout = computed($screen, ({ band, orientation }) => `${band}, ${orientation}`);

/** Feeds the navigation and layout channels, and sends on whatever a channel saves. */
export function startOwnerLogging(): () => void {
  // Never undone: uncaught errors rely on the same sender.
  saveLogWith(sendLogRecord);
  log('navigation', `Opened ${location.pathname}`);
  return $layout.subscribe((layout) => log('layout', `The screen is ${layout}`));
}
