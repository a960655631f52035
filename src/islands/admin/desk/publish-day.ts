import { ApiError } from '../../../api/errors.ts';
import type { MatchRecord } from '../../../api/records/match.ts';
import { invalidate } from '../../../stores/cache.ts';
import { ownerCall } from '../../../stores/owner-call.ts';
import { renewNotes, sendNotes } from '../notes/notes.ts';
import { titleOf } from '../ui/billing.ts';
import type { Change } from './changes.ts';

function reasonFor({ code, message }: ApiError, title: string): string {
  if (code === 'clash') return `${title} was changed elsewhere. Check it, then publish again.`;
  if (code === 'not_found') return `${title} was deleted elsewhere. Publish again for the rest.`;
  return `${title}: ${message}`;
}

function refusalOver({ match }: Change, error: ApiError): ApiError {
  const reason = reasonFor(error, titleOf(match));
  const message = `Nothing was published. ${reason} Your picks and lines are kept.`;
  return new ApiError(error.code, message, { field: error.field });
}

/** Saves all or none, and only if the newest notes still ask for what was listed. */
export async function publishDay(listChanges: () => Change[]): Promise<MatchRecord[]> {
  const listed = listChanges();
  await sendNotes();
  await renewNotes();
  const newest = new Set(listChanges().map((change) => JSON.stringify(change)));
  const moved = listed.find((change) => !newest.has(JSON.stringify(change)));
  if (moved) {
    await invalidate();
    throw refusalOver(moved, new ApiError('clash', ''));
  }

  const matches = listed.map(({ match: { id, version }, fields }) => ({ id, version, ...fields }));
  try {
    return await ownerCall('saveMatches', { input: { matches } });
  } catch (error) {
    const change = error instanceof ApiError && listed[Number(error.field?.split('.')[1])];
    throw change ? refusalOver(change, error) : error;
  }
}
