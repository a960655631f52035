import { DateTime } from 'luxon';
import { ApiError, badField } from '../../api/errors.ts';
import { wikiResult, type FollowInput } from '../../api/records/followed-page.ts';
import { LIMITS } from '../../api/limits.ts';
import type { TournamentRecord } from '../../api/records/tournament.ts';
import { zoneOf } from '../../api/rules/record-rules.ts';
import type { DrawName } from '../../squash/model.ts';
import { knownTournament } from '../db/saved.ts';
import type { Store } from '../db/store.ts';
import { Questions } from '../intake/plan/questions.ts';
import { winnersScore } from '../intake/rows/incoming.ts';
import { readWikitext, type WikiReading } from '../intake/wiki/read-wikitext.ts';
import { log } from '../log.ts';
import type { WikiPage } from './page.ts';
import type { WikiClient } from './client.ts';
import type { Followed } from './table.ts';

/* Reading an article changes only its own row. Results reach the archive through `review.ts`. */

const LOOK_FOR_DUE_MS = 60_000;
/** Editors may fill in the final a day or two late. */
const DAYS_WATCHED_AFTER = 2;
const DAYS_IF_NO_START = 10;

export const TO_ANSWER = 'To answer that, import the article under Data.';

interface Follower {
  store: Store;
  wiki: WikiClient;
}

export function isWatched(tournament: TournamentRecord, now: Date): boolean {
  const { start_date, end_date } = tournament;
  const zone = zoneOf(tournament) ?? 'UTC';
  const startOf = (day: string): DateTime => DateTime.fromISO(day, { zone });
  const lastDay = startOf(end_date);
  const from = start_date ? startOf(start_date) : lastDay.minus({ days: DAYS_IF_NO_START });
  return from.toJSDate() <= now && now < lastDay.plus({ days: DAYS_WATCHED_AFTER + 1 }).toJSDate();
}

function nextCheck(store: Store, pauseSeconds = 0): string {
  const seconds = Math.max(LIMITS.minutesBetweenWikiChecks * 60, pauseSeconds);
  return new Date(store.clock().getTime() + seconds * 1000).toISOString();
}

function bracketsIn({ wikitext, title, url }: WikiPage, draw: DrawName | null): WikiReading {
  try {
    const questions = new Questions();
    const options = { draw: draw ?? undefined, credit: { title, url }, questions };
    const reading = readWikitext(wikitext, options);
    for (const { line, question } of questions.open)
      reading.notes.push({ line, message: `${question} ${TO_ANSWER}` });
    return reading;
  } catch (error) {
    // The reader words its refusal as an import's, by line.
    const problem = error instanceof ApiError && error.problems?.[0];
    throw problem ? badField('address', problem.message) : error;
  }
}

function readingOf(
  store: Store,
  page: WikiPage,
  draw: DrawName | null,
): Pick<Followed, 'title' | 'results' | 'checked_at' | 'due_at' | 'failure'> {
  const { matches, notes } = bracketsIn(page, draw);
  const results = matches.flatMap(({ result, entrants, round, ...match }): Followed['results'] => {
    if (typeof result?.winner !== 'number') return [];
    const [winner, loser] = result.winner === 0 ? entrants : entrants.toReversed();
    const score = winnersScore(result, result.winner) || undefined;
    const read = {
      draw: match.draw,
      round,
      group: match.group,
      winner,
      loser,
      score,
      status: result.status,
    };
    return [wikiResult.safeParse(read).data ?? `Line ${match.line} could not be read.`];
  });
  return {
    title: page.title,
    results: [...results, ...notes.map(({ message }) => message)],
    checked_at: store.now(),
    due_at: nextCheck(store),
    failure: null,
  };
}

/** Reads the article first, so that a wrong address is refused. Following it again renews it. */
export async function followArticle(
  { store, wiki }: Follower,
  { tourn_id, address, draw = null }: FollowInput,
): Promise<number> {
  knownTournament(store, 'tourn_id', tourn_id);
  const page = await wiki.wikiPage(address);
  const reading = readingOf(store, page, draw);
  return store.write(() => {
    knownTournament(store, 'tourn_id', tourn_id);
    const before = store.followedPages
      .ofTournament(tourn_id)
      .find((each) => each.address === page.url);
    const { id = null, dismissed = [] } = before ?? {};
    const wikiPage = { id, tourn_id, address: page.url, draw, dismissed, ...reading };
    return store.followedPages.put(wikiPage);
  });
}

/** A failure is kept for the desk, beside the results that were last read. */
export async function checkArticle(
  { store, wiki }: Follower,
  { id, address, draw }: Followed,
  { isPoll = false, stopping }: { isPoll?: boolean; stopping?: AbortSignal | undefined } = {},
): Promise<void> {
  let news: Partial<Followed>;
  try {
    news = readingOf(store, await wiki.wikiPage(address, { isPoll }), draw);
  } catch (error) {
    const refusal = error instanceof ApiError ? error : undefined;
    if (!refusal) log.error('An article could not be read.', { address, error });
    const failure = refusal?.message ?? 'The article could not be read. The server’s log says why.';
    news = { failure, due_at: nextCheck(store, refusal?.retryAfterSeconds) };
  }
  if (stopping?.aborted) return;
  await store.write(() => {
    const followed = store.followedPages.get(id);
    if (followed) store.followedPages.put({ ...followed, ...news });
  });
}

export async function checkDuePages(follower: Follower, stopping?: AbortSignal): Promise<void> {
  const { store } = follower;
  for (const { id, tourn_id } of store.followedPages.dueAt(store.now())) {
    if (stopping?.aborted) return;
    const tournament = store.tournaments.get(tourn_id);
    const followed =
      tournament && isWatched(tournament, store.clock()) && store.followedPages.get(id);
    if (followed) await checkArticle(follower, followed, { isPoll: true, stopping });
  }
}

/** Checks what is due now, which catches up after a restart, and again until it is stopped. */
export function startFollowing(follower: Follower, stopping: AbortSignal): void {
  const run = async (): Promise<void> => {
    if (stopping.aborted) return;
    await checkDuePages(follower, stopping).catch((error: unknown) =>
      log.error('Checking the followed articles failed, and will be tried again.', { error }),
    );
    setTimeout(run, LOOK_FOR_DUE_MS).unref();
  };
  void run();
}
