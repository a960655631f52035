import { atom, onMount } from 'nanostores';
import type {
  PasteCorrection,
  PasteInput,
  PasteOutcome,
  PasteReview,
} from '../../../api/records/paste.ts';
import { counted, listed } from '../../../squash/text/wording.ts';
import { ownerCall } from '../../../stores/owner-call.ts';
import { answersOutlast } from '../review/answers.ts';
import { keptTyping } from '../saving/kept-typing.ts';

export type Paste = Omit<PasteInput, 'tourn_id'>;

export const $paste = keptTyping<Paste>('desk:paste', { text: '' });

/** What the last confirmation did, for the desk to report until it is left. */
export const $pasteOutcome = atom<PasteOutcome | null>(null);
onMount($pasteOutcome, () => () => $pasteOutcome.set(null));

export function amendPaste(change: Partial<Paste>): void {
  const before = $paste.get();
  const after = { ...before, ...change };
  if (!answersOutlast(before.text, after.text)) delete after.choices;
  $paste.set(change.text === '' ? { text: '' } : after);
}

/** Adds to a match's corrections; null takes them all back. */
export function correctMatch(key: string, change: PasteCorrection | null): void {
  const { [key]: before, ...others } = $paste.get().corrections ?? {};
  amendPaste({ corrections: change ? { ...others, [key]: { ...before, ...change } } : others });
}

export async function confirmPaste(input: PasteInput): Promise<void> {
  const outcome = await ownerCall('confirmPaste', { input });
  $pasteOutcome.set(outcome);
  if ($paste.get().text === input.text) amendPaste({ text: '' });
}

function tally(counts: [count: number, one: string, many?: string][]): string {
  return listed(counts.filter(([count]) => count > 0).map((each) => counted(...each)));
}

/** What confirming would do, or what stands in its way. */
export function verdictOn({ matches }: PasteReview): {
  canConfirm: boolean;
  words: string;
} {
  if (matches.length === 0) return { canConfirm: false, words: 'No match was found in this text.' };

  const changed = matches.filter(({ action }) => action !== 'unchanged');
  const results = changed.filter(({ kind }) => kind === 'result').length;
  const saves = tally([
    [results, 'result'],
    [changed.length - results, 'fixture'],
  ]);
  return { canConfirm: true, words: saves ? `Saves ${saves}.` : 'All of this is saved already.' };
}

export function outcomeInWords({ results, fixtures, unchanged, skipped }: PasteOutcome): string {
  const saved = tally([
    [results, 'result'],
    [fixtures, 'fixture'],
  ]);
  const left = tally([
    [unchanged, 'match already saved', 'matches already saved'],
    [skipped, 'skipped line'],
  ]);
  return `Saved ${saved || 'nothing new'}.${left && ` Left out ${left}.`}`;
}
