import { LIMITS } from '../../api/limits.ts';
import type { MatchRecord, ResultRecord } from '../../api/records/match.ts';
import { isPublic } from '../../api/rules/record-rules.ts';
import type { StaleWriteUp } from '../../api/records/write-up.ts';
import { playerName, tournamentOf, type Archive } from '../../squash/archive.ts';
import { isBefore } from '../../squash/match.ts';
import type { Match } from '../../squash/model.ts';
import type { Store } from '../db/store.ts';
import { evidenceFor, writtenMatch } from './evidence.ts';
import type { EarlierResult, WriteUpCheck } from './tables.ts';

/** An id that no player has any more was merged into another's: the same person, renamed. */
function replacedPlayer(
  archive: Archive,
  was: EarlierResult,
  playerIds: string[],
): string | undefined {
  const id = [was.id_name_one, was.id_name_two].find(
    (each) => archive.players.has(each) && !playerIds.includes(each),
  );
  return id && playerName(archive, id);
}

function inWords(archive: Archive, { winner, score, status, minutes }: ResultRecord): string {
  return [
    `${playerName(archive, winner)} won`,
    score,
    status === 'played' ? '' : `(${status})`,
    minutes ? `in ${minutes} minutes` : '',
  ]
    .filter(Boolean)
    .join(' ');
}

/** Null when it comes to the same, as after a correction that was undone. */
function describeChange(
  archive: Archive,
  was: EarlierResult,
  match: MatchRecord | undefined,
): string | null {
  const before = was.result;
  const now = match && isPublic(match) ? match.result : null;
  if (!match || !now) return before && `The result is gone. Before: ${inWords(archive, before)}.`;
  if (!before) return `A new result: ${inWords(archive, now)}.`;

  const replaced = replacedPlayer(archive, was, [match.id_name_one, match.id_name_two]);
  if (replaced) return `${replaced} is no longer in this match.`;
  const winner = archive.players.has(before.winner) ? before.winner : now.winner;
  const [earlier, later] = [inWords(archive, { ...before, winner }), inWords(archive, now)];
  return earlier === later ? null : `Now: ${later}. Before: ${earlier}.`;
}

/** A match as it was when the write-up was checked, if it has changed since. */
type AsChecked = (matchId: number) => EarlierResult | undefined;

function titleOf(archive: Archive, playerIds: string[], match: Match | undefined): string {
  const pair = playerIds.map((id) => playerName(archive, id)).join(' v ');
  if (!match) return pair;
  const { name, endDate } = tournamentOf(archive, match);
  const year = endDate.slice(0, 4);
  return `${pair}, ${match.round}, ${name.includes(year) ? name : `${name} ${year}`}`;
}

/** Among the matches that the facts rested on, or do now. Facts are worked out only at need. */
function changedEvidence(
  archive: Archive,
  match: Match,
  { evidence }: WriteUpCheck,
  asChecked: AsChecked,
): EarlierResult[] {
  const mayRestOnMore = [
    archive.careerOf(match.one.playerId),
    archive.careerOf(match.two.playerId),
    archive.matchesIn(match.tournamentId, match.draw),
  ].some((matches) => matches.some((each) => asChecked(each.id) && isBefore(each, match)));
  const ids = new Set([...evidence, ...(mayRestOnMore ? evidenceFor(archive, match) : [])]);
  return [...ids].flatMap((id) => asChecked(id) ?? []);
}

function staleness(
  store: Store,
  archive: Archive,
  check: WriteUpCheck,
  asChecked: AsChecked,
): StaleWriteUp | null {
  const match = writtenMatch(store, archive, check.match_id);
  if (!match) return null;
  const playerIds = [match.one.playerId, match.two.playerId];
  const own = asChecked(match.id);
  const replaced = own && replacedPlayer(archive, own, playerIds);
  const changes = replaced
    ? [{ match_id: match.id, text: `It was written for a match with ${replaced}.` }]
    : changedEvidence(archive, match, check, asChecked).flatMap((was) => {
        const { match_id, id_name_one, id_name_two } = was;
        const words = describeChange(archive, was, store.matches.get(match_id));
        const title = titleOf(archive, [id_name_one, id_name_two], archive.matches.get(match_id));
        return words ? [{ match_id, text: `${title}. ${words}` }] : [];
      });
  if (changes.length === 0) return null;
  return { match_id: match.id, title: titleOf(archive, playerIds, match), changes };
}

/** Compares results and never sentences, so new wording or a new name flags nothing. */
export function staleWriteUps(store: Store, archive: Archive): StaleWriteUp[] {
  const checks = store.writeUpChecks.overtaken();
  if (checks.length === 0) return [];
  const oldest = checks.reduce((least, { revision }) => Math.min(least, revision), Infinity);
  const history = Map.groupBy(
    store.writeUpChecks.resultsChangedSince(oldest),
    ({ match_id }) => match_id,
  );
  return checks
    .values()
    .map((check) =>
      staleness(store, archive, check, (id) =>
        history.get(id)?.find(({ revision }) => revision > check.revision),
      ),
    )
    .filter((stale) => stale !== null)
    .take(LIMITS.staleWriteUps)
    .toArray();
}
