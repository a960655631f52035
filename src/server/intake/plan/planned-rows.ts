import type { RecordChange } from '../../../api/records/import.ts';
import type { MatchRecord } from '../../../api/records/match.ts';
import type { PlayerRecord } from '../../../api/records/player.ts';
import type { DrawName } from '../../../squash/model.ts';
import type { Saved } from '../../db/saved.ts';
import type { TournamentPlan } from '../resolve/tournaments.ts';
import type { IncomingEntrant, IncomingMatch } from '../rows/incoming.ts';

export interface ResolvedEntrant extends IncomingEntrant {
  player: PlayerRecord;
  /** Whether the row has a name that the player has given up. */
  isRenamed?: true;
}

/** A row whose names have become a tournament and players. */
export interface ResolvedMatch {
  line: number;
  row: IncomingMatch;
  plan: TournamentPlan;
  draw: DrawName;
  round: string;
  entrants: [ResolvedEntrant, ResolvedEntrant];
  winnerId: string | undefined;
  /** The fixture of a draw that a pasted line was found to mean. It may not be stored yet. */
  fixture?: MatchRecord | undefined;
}

export interface SavedRow extends Saved<MatchRecord> {
  line: number;
  part?: number | undefined;
  /** The match as it stood, unless it is new. */
  before?: MatchRecord | undefined;
  /** The row that it came from, with its players. */
  match: ResolvedMatch;
  /** The match as it was stored before. */
  stored?: MatchRecord | undefined;
  doubts: string[];
  /** Its change in words, which only the first rows of a large file are given. */
  listed?: RecordChange;
  /** Whether the match is in the trash, where the row left it. */
  isInTrash?: true;
  /** The texts with an export's ids. A new match has them as they are, and a stored one not yet. */
  waiting?: {
    field: 'summary' | 'report';
    text: string;
    details: NonNullable<IncomingMatch['exported']>;
    stored: MatchRecord | undefined;
  }[];
}
