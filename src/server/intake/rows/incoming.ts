import type { MatchText } from '../../../api/fields/match.ts';
import type { BiographyRecord } from '../../../api/rules/record-rules.ts';
import type { ResultRecord, MatchRecord } from '../../../api/records/match.ts';
import type { FormatCode } from '../../../squash/rules/formats.ts';
import type { BestOf, DrawName, Game } from '../../../squash/model.ts';
import { readScore, writeScore } from '../../../squash/rules/score.ts';
import type { ArticlePart, ExportDetails, RankingPart } from './export-details.ts';

/* What every reader gives, with names still to be resolved. Undefined means "not said". */

/** A place in a row's entrants. */
export type Side = 0 | 1;

export interface IncomingEntrant {
  name: string;
  seed: string | undefined;
  country: string | undefined;
  /** A word of the name that is printed unlike the rest, and may be no part of it. */
  oddWord?: string | undefined;
  rank?: number | undefined;
  idName?: string | undefined;
}

export interface IncomingResult {
  /** A side, or the winner as a cell names them; undefined when the source does not show who won. */
  winner: Side | string | undefined;
  score: string | undefined;
  minutes: number | undefined;
  status: ResultRecord['status'] | undefined;
  /** Whose points come first, where that need not be the winner's. */
  scoreSide?: 'first' | 'either' | 'winner';
  /** The winner is only whoever leads, in what may be the score so far. */
  mayBeUnderWay?: boolean;
}

export interface IncomingMatch extends Partial<Record<MatchText, string | undefined>> {
  line: number;
  /** The line as it was written, from a reader of text. */
  text?: string;
  /** Its place, from 1, after the first of several matches on one line. */
  part?: number;
  /** What a reader of text left unread, or could not be sure of. */
  warnings?: string[];
  tournament: TournamentFacts;
  draw?: DrawName | undefined;
  /** That of its draw, which the other draw may not share. */
  tier?: string | undefined;
  /** As written, where its name depends on the size of the draw. */
  round?: string | undefined;
  /** Its group, from a source that gives a group match no round. `round` is then the usual one. */
  group?: string | undefined;
  day?: string | undefined;
  time?: string | undefined;
  /** Such as +02:00, where the day and time are not yet on the venue's clock. */
  utcOffset?: string | undefined;
  entrants: [IncomingEntrant, IncomingEntrant];
  result?: IncomingResult | undefined;
  /** Whether the reader has said, once for its whole file, that such a score is impossible. */
  isScoreReported?: true;
  schedule?: MatchRecord['schedule'] | undefined;
  draft?: boolean | undefined;
  publishAt?: string | undefined;
  /** Only for a row that our own export wrote. */
  exported?: (ExportDetails & { id: number }) | undefined;
}

/** Null is a place that is still open. An entrant's own line, if given, is where a doubt points. */
export type IncomingPlace = (IncomingEntrant & { line?: number }) | 'bye' | null;

export interface IncomingDraw {
  line: number;
  tournament: TournamentFacts;
  /** Where it is not said, known players may show it. */
  draw: DrawName | undefined;
  /** From top to bottom, a power of two in number. */
  places: IncomingPlace[];
  credit?: { title: string; url: string } | undefined;
}

/** An export's row for a tournament that has a draw and no match yet. */
export interface ExportedDraws {
  line: number;
  tournament: TournamentFacts;
  details: ExportDetails;
}

/** An export's row that holds a ranking list, or part of one. */
export interface ExportedRanking {
  line: number;
  part: RankingPart;
  details: ExportDetails;
}

/** An export's row that holds an article, or part of one. */
export interface ExportedArticle {
  line: number;
  article: ArticlePart;
}

/** What a reader of columns could not make out in a row. With no kind, it is a cell that gave nothing. */
export interface Doubt {
  line: number;
  kind?: string | undefined;
  question: string;
}

export interface SkippedLine {
  line: number;
  text: string;
  reason: string;
  /** Whether it looks like a match or a heading that was lost. */
  matters: boolean;
}

export type DrawTiers = Partial<Record<DrawName, string | undefined>>;

/** What a row of either kind says of its tournament. */
export interface TournamentFacts {
  id?: number;
  name?: string;
  city?: string;
  country?: string;
  timeZone?: string;
  format?: FormatCode;
  startDate?: string;
  endDate?: string;
  tier?: string;
  drawTiers?: DrawTiers;
  prizeMoney?: string;
  venue?: string;
  series?: string;
}

export interface IncomingTournament {
  line: number;
  tournament: TournamentFacts;
  rules: PlayingRules | undefined;
  groups: NamedGroup[];
  sourceUrl: string | undefined;
}

export interface PlayingRules {
  /** For each round that `byRound` leaves out. */
  bestOf: BestOf | undefined;
  byRound: Record<string, BestOf>;
  suddenDeath: boolean;
}

export interface NamedGroup {
  draw: DrawName;
  name: string;
  playerNames: string[];
}

export interface IncomingPlayer {
  line: number;
  name: string;
  idName: string | undefined;
  draw: DrawName | undefined;
  country: string | undefined;
  aliases: string[];
  biography: BiographyRecord;
}

export function leader(games: readonly Game[]): Side | undefined {
  const lead = games.reduce((sum, [first, second]) => sum + Math.sign(first - second), 0);
  if (lead === 0) return undefined;
  return lead > 0 ? 0 : 1;
}

/** Points run from the first name's side, unless they plainly are the winner's already. */
export function winnersScore(
  {
    score = '',
    status = 'played',
    scoreSide,
  }: Pick<IncomingResult, 'score' | 'status' | 'scoreSide'>,
  winner: Side,
): string {
  if (scoreSide === 'winner') return score;
  const games = readScore(score);
  const isTurned = games && winner === 1 && (status !== 'played' || leader(games) !== 0);
  return isTurned ? writeScore(games.map(([first, second]) => [second, first])) : score;
}

export interface Place {
  line: number;
  part?: number | undefined;
}

/** Tells apart the matches that share a line: "4", then "4.1". */
export function placeOf({ line, part }: Place): string {
  return part ? `${line}.${part}` : `${line}`;
}
