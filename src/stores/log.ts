import { persistentJSON } from '@nanostores/persistent';
import { map, type ReadableAtom } from 'nanostores';

export interface LogChannel {
  title: string;
  /** Prints to the console. */
  enabled: boolean;
  /** Sends to the error log. */
  save: boolean;
  /** Attaches a snapshot of the stores. */
  state: boolean;
}

const QUIET = { enabled: false, save: false, state: false };
const PRINTED = { ...QUIET, enabled: true };

export const DEFAULT_CHANNELS = {
  api: { title: 'API calls', ...PRINTED },
  auth: { title: 'Logging in', ...PRINTED },
  navigation: { title: 'Navigation', ...QUIET },
  menu: { title: 'Menu', ...QUIET },
  layout: { title: 'Layout', ...QUIET },
  data: { title: 'Data loading', ...PRINTED },
  admin: { title: 'Admin', ...QUIET },
  publish: { title: 'Publishing', ...QUIET },
  error: { title: 'Errors', enabled: true, save: true, state: true },
} satisfies Record<string, LogChannel>;
export type ChannelName = keyof typeof DEFAULT_CHANNELS;

export const $channels = map<Record<ChannelName, LogChannel>>(DEFAULT_CHANNELS);

export const FLAGS = ['enabled', 'save', 'state'] as const;
export type Flag = (typeof FLAGS)[number];

/** The flags that were changed in this browser. The others follow their defaults. */
const $chosen = persistentJSON<Partial<Record<ChannelName, Partial<LogChannel>>>>('log-flags', {});

$chosen.subscribe((chosen) => {
  for (const name of Object.keys(DEFAULT_CHANNELS) as ChannelName[]) {
    $channels.setKey(name, { ...DEFAULT_CHANNELS[name], ...chosen?.[name] });
  }
});

export function setFlag(channel: ChannelName, flag: Flag, isOn: boolean): void {
  const chosen = $chosen.get();
  $chosen.set({ ...chosen, [channel]: { ...chosen?.[channel], [flag]: isOn } });
}

export interface LogRecord {
  channel: ChannelName;
  message: string;
  stack?: string;
  state?: Record<string, unknown>;
}

const snapshotStores = new Map<string, ReadableAtom<unknown>>();
const savers = new Set<(entry: LogRecord) => Promise<unknown>>();

/** Adds a store to the snapshot that a channel's `state` flag attaches. */
export function includeInSnapshots(name: string, store: ReadableAtom<unknown>): void {
  snapshotStores.set(name, store);
}

/** Says how saved entries reach the error log, so that the menu carries no API client. */
export function saveLogWith(saver: (entry: LogRecord) => Promise<unknown>): () => void {
  savers.add(saver);
  return () => savers.delete(saver);
}

function snapshot(): Record<string, unknown> {
  return Object.fromEntries([...snapshotStores].map(([name, store]) => [name, store.get()]));
}

export function log(channel: ChannelName, message: string, stack?: string): void {
  const { enabled, save, state } = $channels.get()[channel];
  const entry: LogRecord = {
    channel,
    message,
    ...(stack && { stack }),
    ...(state && { state: snapshot() }),
  };
  if (enabled) console.log(message, ...(entry.state ? [entry.state] : []));
  if (!save) return;
  for (const saver of savers) {
    saver(entry).catch((cause: unknown) => console.log(`A log entry was not saved: ${cause}`));
  }
}
