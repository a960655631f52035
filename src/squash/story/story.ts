/** One sentence, with its full stop. A paragraph is its pieces with a space between. */
export interface Piece {
  text: string;
  /** What it claims, and of whom: a fact's key, or one like it, such as `forecast:ann-one`. */
  claim?: string;
  /** The ids of the matches it rests on, oldest first. */
  evidence?: number[];
  /** The numbers in the text, each of which can be worked out again. */
  figures?: Record<string, number>;
}

export interface Story {
  /** Tells no result that may be fresh, so lists and cards may show it. With no angle, it is "A v B". */
  headline: string;
  /** They may tell what led to the match, but never its result. */
  paragraphs: Piece[][];
  /** The keys of the facts that it has told, which a page need not repeat. */
  toldFacts: string[];
}
