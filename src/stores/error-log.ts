import { api } from './api.ts';
import { log, type LogRecord } from './log.ts';

/** In characters. Together they fit a visitor's 16 KB, even at three bytes each. */
const LONGEST = { message: 500, stack: 2000, state: 1500, url: 500 };
const UNCAUGHT_PER_PAGE = 5;

export function sendLogRecord({ channel, message, stack, state }: LogRecord): Promise<unknown> {
  const details = [
    stack?.slice(0, LONGEST.stack),
    state && `State: ${JSON.stringify(state).slice(0, LONGEST.state)}`,
  ];
  return api('addError', {
    input: {
      channel,
      message: message.slice(0, LONGEST.message),
      // Without the query, which may say something about the reader.
      url: (location.origin + location.pathname).slice(0, LONGEST.url),
      stack: details.filter(Boolean).join('\n\n') || null,
    },
  });
}

function describe(thrown: unknown): string {
  if (thrown instanceof Error || typeof thrown !== 'object') return String(thrown).trim();
  try {
    return JSON.stringify(thrown);
  } catch {
    return '';
  }
}

/** Logs each different error once, and only a page's first few, so that a loop floods nothing. */
export function createUncaughtReporter(): (thrown: unknown) => void {
  const reported = new Set<string>();
  return (thrown) => {
    const message = describe(thrown) || 'An error without a message';
    if (reported.has(message) || reported.size >= UNCAUGHT_PER_PAGE) return;
    reported.add(message);
    log('error', message, thrown instanceof Error ? thrown.stack : undefined);
  };
}
