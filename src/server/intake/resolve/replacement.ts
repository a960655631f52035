import type { MatchRecord } from '../../../api/records/match.ts';
import type { Store } from '../../db/store.ts';
import { hasWriting } from '../../draws/replace.ts';
import type { Choice } from '../plan/questions.ts';

export interface Replacing {
  keepsWriting: boolean;
}

export const holdsPickOrWriting = (store: Store, fixture: MatchRecord): boolean =>
  Boolean(fixture.predictionString) || hasWriting(store, fixture);

/** The ways to say yes to a replacement. Each tells what becomes of the owner's work, so one question does. */
export function replacingChoices(
  store: Store,
  fixture: MatchRecord,
  yes: string,
): Choice<Replacing>[] {
  const isWritten = hasWriting(store, fixture);
  const pick = fixture.predictionString ? 'Your pick is withdrawn.' : '';
  const labelWith = (writing: string): string =>
    [pick || writing ? `${yes}.` : yes, pick, writing].filter(Boolean).join(' ');
  const held = fixture.from_draw
    ? 'What you wrote is kept as a draft.'
    : 'The match and what you wrote are kept as a draft.';
  const choices: Choice<Replacing>[] = [
    {
      value: 'newcomer',
      label: labelWith(isWritten ? held : ''),
      meaning: { keepsWriting: false },
      isAsStated: true,
    },
  ];
  if (isWritten && !fixture.draft) {
    const label = labelWith('What you wrote stays on the site.');
    choices.push({ value: 'newcomer_same_text', label, meaning: { keepsWriting: true } });
  }
  return choices;
}
