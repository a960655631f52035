import type { CallName } from './calls.ts';
import { ROUTES } from './routes/all.ts';
import { addressAt } from './routes/route.ts';
import { clientFor, type Client, type ClientOptions } from './routes/send.ts';

export type { CallOptions, Client } from './routes/send.ts';

export const addressOf = (name: CallName, params?: object): string =>
  addressAt(ROUTES[name], params);

/** A client for every call. Visitors' scripts use `stores/api.ts`, which knows only the open ones. */
export const createClient = (options: ClientOptions): Client => clientFor(ROUTES, options);
