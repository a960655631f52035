import type { Picture } from './picture.ts';
import type { Biography } from './players/biography.ts';
import type { FormatCode } from './rules/formats.ts';

export const DRAW_NAMES = ['men', 'women'] as const;
export type DrawName = (typeof DRAW_NAMES)[number];

export const SCHEDULES = ['scheduled', 'postponed', 'cancelled'] as const;

export type BestOf = 3 | 5;

export interface Player {
  /** A slug, made from the first name given and then permanent. */
  id: string;
  name: string;
  draw: DrawName;
  country: string | null;
  aliases: string[];
  /** Of the players merged into this one. */
  formerIds?: string[];
  picture: Picture | null;
  /** Left out while nothing of it is known. */
  biography?: Biography;
  /** Only `head-to-head.ts` can tell what they add to the archive's meetings. */
  earlierTallies: TypedTally[];
}

/** A record against one opponent, as the owner typed it. */
export interface TypedTally {
  opponentId: string;
  wins: number;
  losses: number;
  /** It is of all their meetings before this day. Without one, it is of none in the archive. */
  before?: string;
}

export interface RankedPlayer {
  playerId: string;
  rank: number;
  points: number | null;
}

/** The world rankings of one draw, as published on one day. */
export interface RankingList {
  draw: DrawName;
  date: string;
  /** Best first. */
  entries: readonly RankedPlayer[];
}

export interface Group {
  name: string;
  playerIds: string[];
}

/** A line of a draw sheet: null while its player is unknown. */
export type Place = { playerId: string; seed: string | null } | 'bye' | null;

export interface DrawRules {
  format: FormatCode;
  groups: Group[];
  /** By round name. A round that is not listed has no stated length. */
  bestOf: Record<string, BestOf>;
  /** The draw as entered, from top to bottom. Without it, the bracket is inferred. */
  places?: Place[];
  /** The page that the draw was taken from. */
  credit?: { title: string; url: string };
}

export interface Tournament {
  id: number;
  name: string;
  city: string | null;
  country: string | null;
  /** Serves each draw that has no rules of its own. */
  format: FormatCode;
  startDate: string | null;
  endDate: string;
  /** The owner's choice, else the zone that its place leaves no doubt of. */
  timeZone: string | null;
  /** Where the owner chose no zone, those that its place may be in. */
  placeZones?: string[] | undefined;
  draws: Partial<Record<DrawName, DrawRules>>;
  suddenDeath: boolean;
  picture: Picture | null;
  sourceUrl: string | null;
  watchUrl: string | null;
  /** As printed. `tour/levels.ts` reads a level from this and the next two. */
  tier: string | null;
  /** The owner's correction of the level that the tier gives. */
  level?: string | undefined;
  /** For a draw whose tier is not the tournament's. */
  drawTiers?: Partial<Record<DrawName, string>> | undefined;
  /** As typed, with its currency. */
  prizeMoney: string | null;
  venue: string | null;
  /** Only as the owner typed it: `seriesOf` gives every tournament's. */
  series: string | null;
  /** The name of each draw's last champion, as typed: they need not be in the archive. */
  holders: Partial<Record<DrawName, string>>;
}

/** A player as entered in one match: seed, rank and country change over a career. */
export interface Entrant {
  playerId: string;
  seed: string | null;
  rank: number | null;
  country: string | null;
}

/** The venue's wall clock. When only the event is known, `day` is the tournament's last. */
export type When =
  | { known: 'time'; day: string; time: string; seconds?: number }
  | { known: 'day'; day: string }
  | { known: 'event'; day: string };

/** The points of one game: the match winner's, then the match loser's. */
export type Game = readonly [number, number];

interface Decided {
  winnerId: string;
}

interface Contested extends Decided {
  /** As recorded, from the winner's side. Empty when unknown. */
  score: string;
  /** Empty when the score is unknown or impossible, so no figure rests on a slip. */
  games: Game[];
  /** The games that each won, where only that was recorded: "3-1", points unknown. */
  countOnly?: Game;
  minutes: number | null;
}

export type Outcome =
  | { status: 'upcoming' }
  | ({ status: 'walkover' } & Decided)
  | ({ status: 'played' | 'retired' | 'disqualified' } & Contested);

export interface MatchPick {
  winnerId: string;
  /** Such as `3-1`, the picked player's games first. */
  games: string | null;
  madeAt: string | null;
}

export interface PublishedPick extends Omit<MatchPick, 'madeAt'> {
  loserId: string;
  /** The owner took the model's pick, and made none of their own. */
  isFromModel?: true;
}

/** The model's forecast as it was published beside a pick, from its favourite's side. */
export interface LoggedForecast {
  at: string | null;
  winnerId: string;
  loserId: string;
  chance: number;
  /** By score, such as `3-1` or `2-3`. */
  scores: Record<string, number>;
}

/** A result that was entered and then taken away. */
export interface ClearedResult {
  /** When it was entered. */
  at: string;
  /** Older releases did not keep it. */
  result: { winnerId: string; score: string } | null;
  /** The place in `changes` of the pick that counted under it. */
  counted: number | null;
}

/** What visitors were shown, and when. The moments are ISO instants. */
export interface PickLog {
  /** Oldest first. A null pick is one withdrawn, and a null moment one that is yet to be shown. */
  changes: { at: string | null; pick: PublishedPick | null }[];
  /** Oldest first, with moments as in `changes`. Older picks have none. */
  forecasts?: LoggedForecast[];
  /** When the match was given its result, however that was corrected since. */
  resultAt: string | null;
  /** Oldest first. */
  cleared?: ClearedResult[] | undefined;
  /** Whether the start is one that the match also had before it was played. */
  isStartRestored?: boolean;
  /** Whether it was scored when a time with no zone went by the world's last clock. */
  keepsLastZone?: boolean;
  /** The place in `changes` of a pick that counted before some later edit. */
  counted: number | null;
  /** Whether the first pick came in a file, when the result was already known. */
  isImported: boolean;
}

export interface WrittenStatement {
  id: number;
  text: string;
  subjectId: string | null;
  evidence: number[];
}

/** What the owner added after play. It tells the result, so a match with none has no report. */
export interface MatchReport {
  /** Markdown; empty beside a video alone. */
  text: string;
  videoUrl: string | null;
}

export interface Match {
  id: number;
  tournamentId: number;
  draw: DrawName;
  round: string;
  one: Entrant;
  two: Entrant;
  when: When;
  /** A match with a result is always `scheduled`. */
  schedule: (typeof SCHEDULES)[number];
  court: string | null;
  outcome: Outcome;
  /** An ISO instant, given only for a result with no day. */
  resultEnteredAt?: string | undefined;
  /** The owner's pick as typed, and as read. */
  prediction: string;
  pick: MatchPick | null;
  pickLog: PickLog;
  /** The owner's; empty when there is none. */
  headline: string;
  standfirst: string;
  /** Markdown; empty when there is none. */
  writeUp: string;
  /** The preview's lead picture. */
  picture: Picture | null;
  /** When the write-up first went out, as an ISO instant. */
  writtenAt: string | null;
  statements: WrittenStatement[];
  hiddenFactKeys: string[];
  sourceUrl: string | null;
}

/** A match in which a ball was struck: the only kind that counts in a record. */
export type ContestedMatch = Match & { outcome: Extract<Outcome, Contested> };
