import type { MatchInput, MatchRecord } from '../../../api/records/match.ts';
import { listed } from '../../../squash/text/wording.ts';
import type { Store } from '../../db/store.ts';
import type { ExportDetails, HASHED_TEXTS } from '../rows/export-details.ts';
import { textHash } from '../rows/text-hash.ts';

/** A row of an export, beside the match that it would update. */
interface Update {
  store: Store;
  input: MatchInput;
  stored: MatchRecord;
  details: ExportDetails;
}

/* In each part, a file that is edited and imported twice may overwrite what it wrote itself. */

function hasNewerWriteUp({ store, input, stored, details }: Update): boolean {
  const { summary } = input;
  if (!summary || summary === stored.summary) return false;
  const exported = details.as_exported?.write_up;
  if (exported === textHash(stored.summary)) return false;
  const earlier = store.earlierWriteUps.newestFirst(stored.id);
  if (earlier.some((each) => each.summary.trim() === summary.trim())) return true;
  if (!stored.summary && earlier.length === 0) return false;
  if (exported === textHash(summary)) return true;
  if (store.history.lastWritten(stored.id, 'summary') === stored.summary) return false;
  // With no print of its text, an export still shows whether that has gone out since.
  return exported !== undefined || (details.history?.written_at ?? null) !== stored.written_at;
}

function hasNewerHeadline({ store, input, stored, details }: Update): boolean {
  const [given, present] = [input.headline, stored.headline];
  const exported = details.as_exported?.headline ?? '';
  if (!given || given === present || exported === present) return false;
  if (!present && stored.version === 1) return false;
  return given === exported || store.history.lastWritten(stored.id, 'headline') !== present;
}

const hasNewerText =
  (name: (typeof HASHED_TEXTS)[number]) =>
  ({ store, input, stored, details }: Update): boolean => {
    const [given, present] = [input[name], stored[name] ?? ''];
    const exported = details.as_exported?.hashes?.[name] ?? textHash('');
    if (!given || given === present || exported === textHash(present)) return false;
    if (!present && stored.version === 1) return false;
    return textHash(given) === exported || store.history.lastWritten(stored.id, name) !== present;
  };

function hasNewerPick({ store, input, stored, details }: Update): boolean {
  const [given, present] = [input.predictionString, stored.predictionString];
  const exported = details.history?.predictionString ?? '';
  if (!given || given === present || exported === present) return false;
  if (!present && !stored.pick_log && stored.version === 1) return false;
  return given === exported || store.history.lastWritten(stored.id, 'prediction') !== present;
}

function hasNewerPublication({ input, stored, details }: Update): boolean {
  const { draft, publish_at } = input;
  const isRescheduled =
    publish_at && Date.parse(publish_at) !== Date.parse(stored.publish_at ?? '');
  if (!isRescheduled && (draft ?? stored.draft) === stored.draft) return false;
  const { as_exported, history } = details;
  if (as_exported) {
    return as_exported.draft !== stored.draft || as_exported.publish_at !== stored.publish_at;
  }
  if (history) return history.draft !== stored.draft;
  // The export knew of nothing published, so whatever is has gone out since.
  return !stored.draft && Boolean(stored.written_at ?? stored.pick_log);
}

const PARTS: [string, (update: Update) => boolean, (keyof MatchInput)[]][] = [
  ['headline', hasNewerHeadline, ['headline']],
  ['standfirst', hasNewerText('standfirst'), ['standfirst']],
  ['write-up', hasNewerWriteUp, ['summary']],
  ['report', hasNewerText('report'), ['report']],
  ['video', hasNewerText('video_url'), ['video_url']],
  ['pick', hasNewerPick, ['predictionString']],
  ['published or draft state', hasNewerPublication, ['draft', 'publish_at']],
];

/** Takes out of the input what has changed in the archive since the export, and says so. */
export function spareNewerWork(update: Update): string[] {
  const newer = PARTS.filter(([, isNewer]) => isNewer(update));
  if (newer.length === 0) return [];
  for (const field of newer.flatMap(([, , fields]) => fields)) update.input[field] = undefined;
  const { name_one, name_two } = update.stored;
  const parts = listed(newer.map(([label]) => label));
  return [
    `${name_one} v ${name_two} has changed since this export, so its ${parts} ${newer.length > 1 ? 'were' : 'was'} left alone. To change the match, edit it or a new export.`,
  ];
}
