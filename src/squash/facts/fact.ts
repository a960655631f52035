export interface Fact {
  /** Stays the same when the figures change, so the owner's choice to hide it holds. */
  key: string;
  text: string;
  /** The player it is about; null when it is about the pair. */
  subjectId: string | null;
  /** The ids of the matches it rests on, oldest first. */
  evidence: number[];
}
