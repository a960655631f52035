import { z } from 'zod';
import { open, owned, text } from './declare.ts';

const logInInput = z
  .object({
    password: text,
    key: text,
    link: text.describe('The secret of a one-time link, which sets the password'),
  })
  .describe('Needs password or key');
const session = z.object({ owner: z.boolean() });

export const SESSIONS = {
  logIn: open('POST', '/api/session', {
    summary: 'Logs in, and sets the session cookie',
    input: logInInput,
    output: session,
    answersWhileHeld: true,
    isSameOrigin: true,
  }),
  getSession: open('GET', '/api/session', {
    summary: 'Whether the caller is the owner',
    output: session,
    answersWhileHeld: true,
    isSameOrigin: true,
  }),
  logOut: open('DELETE', '/api/session', {
    summary: 'Logs out',
    output: session,
    answersWhileHeld: true,
    isSameOrigin: true,
  }),
  setPassword: owned('POST', '/api/password', {
    summary: "Sets the owner's password, and ends the sessions",
    input: z.object({
      password: z.string().min(1).max(1_000),
      current_password: text.describe(
        "With it, the caller's session lasts, and no start puts the same `OWNER_PASSWORD` back",
      ),
    }),
    output: session,
    saves: 'no record',
  }),
};
