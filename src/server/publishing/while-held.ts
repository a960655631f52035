import type { CallName } from '../../api/calls.ts';
import { ApiError, noLongerThere } from '../../api/errors.ts';
import type { Handlers } from '../http/handler.ts';
import { noSuchPicture, sendPicture } from '../pictures/send-picture.ts';
import type { Services } from '../services.ts';
import { hasLivePicture, livePath } from './live-release.ts';

export const heldRefusal = (): ApiError =>
  new ApiError(
    'unavailable',
    'The site is rolled back, so only its pages can be read until its owner resumes publishing.',
    { retryAfterSeconds: 60 },
  );

/**
 * The only calls that answer a visitor while publishing is held. The archive is then ahead of the
 * site, so each of these tells nothing of it, or first asks the live release.
 */
export function handlersWhileHeld(
  { store, publishing }: Services,
  usual: Handlers<CallName>,
): Partial<Handlers<CallName>> {
  const { test, health, openApi, logIn, getSession, logOut, addError, getUniqueLink } = usual;
  return {
    ...{ test, health, openApi, logIn, getSession, logOut, addError, getUniqueLink },

    getPicture({ params: { file }, c }) {
      if (!hasLivePicture(publishing.liveFiles, file)) throw noSuchPicture();
      return sendPicture(c, store.dataDir, file, 'public');
    },

    addCorrection({ input, ...request }) {
      if (!livePath(publishing.liveFiles, { kind: 'match', id: input.match_id }))
        throw new ApiError('not_found', noLongerThere('match'), {
          field: 'match_id',
          forPrograms: `No match has the id ${input.match_id}.`,
        });
      // The page may show a statement that has gone since, and reloading it would not help.
      const statements = store.statements.ofMatch(input.match_id);
      const statement_id = statements.find(({ id }) => id === input.statement_id)?.id ?? null;
      return usual.addCorrection({ ...request, input: { ...input, statement_id } });
    },
  };
}
