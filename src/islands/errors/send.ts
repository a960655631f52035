import { createUncaughtReporter, sendEntry } from '../../stores/error-log.ts';
import { saveEntriesWith } from '../../stores/log.ts';

/** Sends the errors that waited for this code, and then each as it comes. */
export function sendErrors(): void {
  const waiting = window.uncaught as unknown[];
  const push = createUncaughtReporter();
  saveEntriesWith(sendEntry);
  window.uncaught = { push };
  waiting.forEach(push);
}
