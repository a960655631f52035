import { createUncaughtReporter, sendLogRecord } from '../../stores/error-log.ts';
import { saveLogWith } from '../../stores/log.ts';

/** Sends the errors that waited for this code, and then each as it comes. */
export function sendErrors(): void {
  const waiting = window.uncaught as unknown[];
  const push = createUncaughtReporter();
  saveLogWith(sendLogRecord);
  window.uncaught = { push };
  waiting.forEach(push);
}
