// A browser's build holds only the values that this file exports: see `inlineRoutes`.
import type { CallName, Calls } from '../calls.ts';
import { ROUTES } from './all.ts';
import type { Route } from './route.ts';

type OpenName = {
  [Name in CallName]: Calls[Name]['who'] extends 'anyone' ? Name : never;
}[CallName];

/** All that a visitor's scripts know of the API. */
export const OPEN_ROUTES = Object.fromEntries(
  Object.entries(ROUTES).filter(([, { who }]) => who === 'anyone'),
) as Record<OpenName, Route>;
