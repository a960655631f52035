import type { Context } from 'hono';
import { ApiError, badField } from '../../api/errors.ts';
import { LIMITS } from '../../api/limits.ts';
import type { Handlers } from '../http/handler.ts';
import type { Services } from '../services.ts';
import { createGuessThrottle } from './guess-throttle.ts';
import { fromAnotherSite } from './owner-check.ts';
import { endPasswordLink, spendPasswordLink } from './password-link.ts';
import { isOwnerPassword, setOwnerPassword } from './password.ts';
import { endSession, sessionOf, startSession } from './session-cookie.ts';

function refuseShort(password: string): void {
  const least = LIMITS.shortestChosenPassword;
  if (password.length < least) {
    throw badField('password', `The password needs ${least} characters or more.`);
  }
}

export function sessionHandlers(services: Services): Handlers<'sessions'> {
  const { store, clock, ownerCheck, clientAddress, ownerPassword } = services;
  const throttle = createGuessThrottle(clock, 'passwords');

  function refuseOtherSites(c: Context): void {
    if (ownerCheck.isFromAnotherSite(c)) {
      throw fromAnotherSite();
    }
  }

  /** Wrong until shown right, so parallel guesses gain nothing. */
  async function isRightGuess(c: Context, check: () => Promise<boolean>): Promise<boolean> {
    const tooMany = throttle.refusal(clientAddress(c));
    if (tooMany) throw tooMany;
    throttle.countWrong(clientAddress(c));
    const isRight = await check();
    if (isRight) throttle.forgive(clientAddress(c));
    return isRight;
  }

  /** A phone left unlocked is not enough to lock the owner out. */
  async function requirePresentPassword(c: Context, present: string, next: string): Promise<void> {
    // If the new one is already set, this is a second try after a lost reply.
    const isKnown = async (): Promise<boolean> =>
      (await isOwnerPassword(store, present)) || isOwnerPassword(store, next);
    if (!(await isRightGuess(c, isKnown))) {
      throw badField('current_password', 'That is not the present password.');
    }
  }

  async function choosePassword(link: string, password = ''): Promise<void> {
    refuseShort(password);
    if (!spendPasswordLink(store.dataDir, link, clock())) {
      throw new ApiError(
        'unauthorised',
        'This link has been used, or has expired. For a new one, run "squash-previews password --link" on the server.',
      );
    }
    await setOwnerPassword(store, password);
  }

  return {
    async logIn({ input: { password, key, link }, c }) {
      refuseOtherSites(c);
      if (link !== undefined) {
        await choosePassword(link, password);
        await startSession(store, c);
        return { owner: true };
      }
      if (password === undefined && key === undefined) {
        throw badField('password', 'Type the password.', 'Logging in needs password or key.');
      }
      const isRight = await isRightGuess(c, async () =>
        key ? ownerCheck.isOwnerKey(key) : isOwnerPassword(store, password ?? ''),
      );
      if (!isRight) throw new ApiError('unauthorised', `${key ? 'key' : 'password'} incorrect`);
      await startSession(store, c);
      return { owner: true };
    },

    getSession: ({ isOwner }) => ({ owner: isOwner }),

    async logOut({ c }) {
      refuseOtherSites(c);
      await endSession(store, c);
      return { owner: false };
    },

    async setPassword({ input: { password, current_password }, c }) {
      if (current_password !== undefined) {
        refuseShort(password);
        await requirePresentPassword(c, current_password, password);
      }
      const change =
        current_password === undefined
          ? {}
          : { keptSession: sessionOf(store, c), replacedSetting: ownerPassword };
      await setOwnerPassword(store, password, change);
      endPasswordLink(store.dataDir);
      return { owner: change.keptSession !== undefined };
    },
  };
}
