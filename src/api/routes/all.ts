// A browser's build holds only the values that this file exports: see `inlineRoutes`.
import { CALLS, type CallName } from '../calls.ts';
import type { Call } from '../calls/declare.ts';
import type { Route } from './route.ts';

function routeOf({ method, path, who, writes, isSlow, fileBytes, stale, saves }: Call): Route {
  return { method, path, who, writes, isSlow: fileBytes ? true : isSlow, stale, saves };
}

export const ROUTES = Object.fromEntries(
  Object.entries(CALLS).map(([name, call]) => [name, routeOf(call)]),
) as Record<CallName, Route>;
