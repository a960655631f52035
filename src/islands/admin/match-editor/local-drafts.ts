import { draftsOf, type LocalDrafts, type Storages } from '../saving/local-drafts.ts';
import { filledIn } from '../ui/typing.ts';
import { EMPTY_FORM, type MatchForm } from './form.ts';

/** Typing kept by an earlier version has its `publication` under the name `release`. */
function whole({ release, ...typed }: Partial<MatchForm> & { release?: unknown } = {}): MatchForm {
  return filledIn(EMPTY_FORM, { publication: release, ...typed });
}

export function localDrafts(storages: Storages): LocalDrafts<MatchForm> {
  return draftsOf<MatchForm>('match', whole, storages);
}
