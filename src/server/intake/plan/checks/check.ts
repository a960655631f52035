import type { MatchRecord } from '../../../../api/records/match.ts';
import type { DrawRecord } from '../../../../api/records/tournament.ts';
import type { Game } from '../../../../squash/model.ts';
import type { FormatCode } from '../../../../squash/rules/formats.ts';
import { roundOrder } from '../../../../squash/rules/rounds.ts';
import { isLuckyLoser } from '../../../../squash/rules/seeds.ts';
import { roundInWords } from '../../../../squash/text/wording.ts';
import type { Place } from '../../rows/incoming.ts';

/** A match as it stands once the import is saved. */
export interface CheckedMatch {
  record: MatchRecord;
  /** Undefined for a stored match that the import does not name. */
  origin?: Place;
  /** Whether the import adds it, or changes its round or its winner. */
  isNew: boolean;
  hasNewScore: boolean;
  mayBeUnderWay?: boolean | undefined;
  /** Its score, read once for all the checks. */
  games: Game[];
}

/** One draw of one tournament, stored and incoming together, with what is incoming last. */
export interface CheckedDraw {
  /** Such as "the women's draw of Quay Open". */
  title: string;
  format: FormatCode;
  bestOf: DrawRecord['best_of'];
  matches: CheckedMatch[];
  byRound: Map<string, CheckedMatch[]>;
  byPlayer: Map<string, CheckedMatch[]>;
}

/** What the sport does not allow, said of the match that brings it about. */
export interface Finding {
  match: CheckedMatch;
  message: string;
}

export interface Check {
  /** What one answer can cover. */
  kind: string;
  find: (draw: CheckedDraw) => Finding[];
}

export const nameIn = ({ record }: CheckedMatch, idName: string): string =>
  record.id_name_one === idName ? record.name_one : record.name_two;

export const opponentIn = ({ record }: CheckedMatch, idName: string): string =>
  record.id_name_one === idName ? record.id_name_two : record.id_name_one;

/** Whether a player was let back in as a lucky loser after one match, and by the time of another. */
export function isLetBackIn(
  { byPlayer }: CheckedDraw,
  idName: string,
  lost: CheckedMatch,
  next: CheckedMatch,
): boolean {
  const orderOf = ({ record }: CheckedMatch): number => roundOrder(record.rndName);
  const isLucky = ({ record }: CheckedMatch): boolean =>
    isLuckyLoser(record.id_name_one === idName ? record.seed_one : record.seed_two);
  const since = (byPlayer.get(idName) ?? [])
    .slice(0, MOST_MATCHES)
    .filter((each) => orderOf(each) > orderOf(lost) && orderOf(each) <= orderOf(next));
  return since.some(isLucky);
}

/** "the semi-final (line 4)" */
export function whereIs({ record, origin }: CheckedMatch): string {
  return `the ${roundInWords(record.rndName)} (${origin ? `line ${origin.line}` : 'already saved'})`;
}

/** More than anyone plays in a draw. It keeps a file of nonsense quick to check. */
const MOST_MATCHES = 30;

/** Says of each new match how it clashes with the first of a player's matches before it, if any does. */
export function clashes(
  { byPlayer }: CheckedDraw,
  between: (match: CheckedMatch, other: CheckedMatch, idName: string) => string | undefined,
): Finding[] {
  const findings: Finding[] = [];
  for (const [idName, matches] of byPlayer) {
    const earliest = matches.slice(0, MOST_MATCHES);
    for (const match of matches.filter(({ isNew }) => isNew)) {
      for (const other of earliest) {
        if (other === match) break;
        const message = between(match, other, idName);
        if (!message) continue;
        findings.push({ match, message });
        break;
      }
    }
  }
  return findings;
}
