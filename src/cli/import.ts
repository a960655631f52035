import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Output } from '../api/call-types.ts';
import {
  blogInWords,
  CHANGE_HEADINGS,
  isAddress,
  oldAndNew,
  progressInWords,
} from '../api/rules/import-wording.ts';
import type { BlogReport, ImportReport, ReportedChanges } from '../api/records/import.ts';
import type { RefusedLine } from '../api/records/question.ts';
import type { Settings } from '../server/host/settings.ts';
import { withOwnerCalls, type Send } from './owner-call.ts';
import { readInput } from './read-input.ts';

export interface ImportFlags {
  tournament?: string;
  round?: string;
  date?: string;
  draw?: string;
  as?: string;
  dateOrder?: string;
  dryRun?: boolean;
  skipBadRows?: boolean;
  fetchPictures?: boolean;
  oldSite?: string;
  answer?: string[];
}

interface Refusal {
  error: { message: string; field?: string };
  problems?: RefusedLine[];
}

const FLAGS: Record<string, string> = { tourn_id: '--tournament', date: '--date', draw: '--draw' };
const LARGE_FILE_BYTES = 500_000;
const PROGRESS_MS = 2_000;

/** Says how far a long import has come, until its reply does. */
async function withProgress(send: Send, reply: ReturnType<Send>): Promise<Response> {
  const started = Date.now();
  for (;;) {
    const answered = await Promise.race([reply, sleep(PROGRESS_MS, null, { ref: false })]);
    if (answered) return answered;
    const asked = await send('/api/import/progress', {});
    const { progress } = (await asked.json()) as Output<'getImportProgress'>;
    const seconds = Math.round((Date.now() - started) / 1000);
    console.error(progress ? progressInWords(progress) : `Still importing, after ${seconds} s…`);
  }
}

function* blogLines(blog: BlogReport, { fetchPictures, oldSite }: ImportFlags): Generator<string> {
  const { on_hosts, hosts, need_old_site, waiting } = blog.pictures;
  yield* blogInWords(blog);
  if (on_hosts > 0 && !fetchPictures)
    yield `Pictures on other hosts: ${on_hosts}. Add --fetch-pictures to fetch them from ${hosts.join(', ')}.`;
  if (need_old_site > 0 && !oldSite)
    yield `Pictures on the old blog: ${need_old_site}. Give its address with --old-site.`;
  if (waiting > 0) yield 'Run the same command again for the rest of the pictures.';
}

function keyAndValue(answer: string): [string, string] {
  const at = answer.lastIndexOf('=');
  if (at > 0 && at < answer.length - 1) return [answer.slice(0, at), answer.slice(at + 1)];
  throw new Error(`Write --answer as KEY=VALUE, such as player=new, not "${answer}".`);
}

function inWords({ line, message, key, kind, choices = [] }: RefusedLine): string {
  return [
    `Line ${line}: ${message}`,
    ...(key ? [`  Key: ${key}`, `  Kind: ${kind}`] : []),
    ...choices.map(({ value, label }) => `    ${value}  (${label})`),
  ].join('\n');
}

const HOW_TO_ANSWER =
  "Import it again with --answer 'KEY=VALUE' for each question, or with a kind in place of the key for all of that kind. The value as_stated means that it is right as it stands.";

function queryOf(
  name: string,
  {
    tournament,
    round,
    date,
    draw,
    as,
    dateOrder,
    dryRun,
    skipBadRows,
    answer,
    ...blog
  }: ImportFlags,
): URLSearchParams {
  const values = {
    tourn_id: tournament,
    round,
    date,
    draw,
    as,
    date_order: dateOrder,
    dry_run: dryRun ? '1' : undefined,
    skip_bad_rows: skipBadRows ? '1' : undefined,
    fetch_pictures: blog.fetchPictures ? '1' : undefined,
    old_site: blog.oldSite,
    choices: answer && JSON.stringify(Object.fromEntries(answer.map(keyAndValue))),
    name,
  };
  return new URLSearchParams(
    Object.entries(values).filter((entry): entry is [string, string] => entry[1] !== undefined),
  );
}

function* changeLines(changes: ReportedChanges): Generator<string> {
  for (const [kind, heading] of CHANGE_HEADINGS) {
    const { count = 0, first = [] } = changes[kind] ?? {};
    if (count > 0) yield `${heading} (${count}):`;
    for (const { title, line, differences = [] } of first) {
      yield `  ${title}${line ? ` (line ${line})` : ''}`;
      for (const each of differences) {
        yield `    ${each.label}: ${oldAndNew(each).join(' → ').replace(/\s+/g, ' ')}`;
      }
    }
    if (count > first.length) yield `  And ${count - first.length} more.`;
  }
}

/** Gives the counts in words. */
async function importOne(settings: Settings, source: string, flags: ImportFlags): Promise<string> {
  const body = isAddress(source) ? Buffer.from(source) : await readInput(source);
  const name = basename(source);
  const isLarge = body.length >= LARGE_FILE_BYTES;
  if (isLarge) console.error(`Importing ${name} (${(body.length / 1024 ** 2).toFixed(1)} MB)…`);
  const response = await withOwnerCalls(settings, async (send) => {
    const sent = send(`/api/import?${queryOf(name, flags)}`, { method: 'POST', body });
    return isLarge || flags.fetchPictures ? withProgress(send, sent) : sent;
  });
  const reply = (await response.json()) as ImportReport | Refusal;

  const lines = (reply.problems ?? []).map(inWords);
  if ('error' in reply) {
    // The refusal itself quotes the first problem.
    const { message } = reply.error;
    const flag = FLAGS[reply.error.field ?? ''];
    if (flag && lines.length === 0) lines.push(`Use ${flag}.`);
    if (reply.problems?.some(({ key }) => key)) lines.push(HOW_TO_ANSWER);
    throw new Error([message, ...lines.filter((line) => !message.includes(line))].join('\n'));
  }
  // Standard output holds the counts alone, for scripts that read them.
  if (flags.dryRun) for (const line of changeLines(reply.changes)) console.error(line);
  const { blog, problems } = reply;
  const notes = blog
    ? [...problems.map(({ message }) => message), ...blogLines(blog, flags)]
    : lines;
  for (const line of notes) console.error(line);
  if (reply.unused_columns) console.error(`Columns not used: ${reply.unused_columns.join(', ')}.`);
  const skipped = reply.skipped ? `, ${reply.skipped} skipped` : '';
  const counts = `${reply.added} added, ${reply.updated} updated, ${reply.unchanged} unchanged${skipped}.`;
  return flags.dryRun ? `Dry run, so nothing was saved: ${counts}` : counts;
}

/** Each is an import of its own, so one that is refused does not hold up the rest. */
export async function importAll(
  settings: Settings,
  sources: string[],
  flags: ImportFlags,
): Promise<void> {
  const [only, another] = sources;
  if (only !== undefined && another === undefined)
    return console.log(await importOne(settings, only, flags));
  const refused: string[] = [];
  for (const source of sources) {
    try {
      console.log(`${source}: ${await importOne(settings, source, flags)}`);
    } catch (error) {
      console.error(`${source}: ${error instanceof Error ? error.message : String(error)}`);
      refused.push(source);
    }
  }
  if (refused.length > 0) throw new Error(`Not imported: ${refused.join(', ')}.`);
}
