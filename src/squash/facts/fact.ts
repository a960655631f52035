import type { Match } from '../model.ts';

export interface Fact {
  /** Stays the same when the figures change, so the owner's choice to hide it holds. */
  key: string;
  text: string;
  /** The player it is about; null when it is about the pair. */
  subjectId: string | null;
  /** The ids of the matches it rests on, oldest first. */
  evidence: number[];
  /** The numbers behind the text, each of which can be counted again from the evidence. */
  figures: Record<string, number>;
  /** How telling it is: about 20 for a commonplace, 100 for a headline. */
  weight: number;
  /** What the evidence is known to lack. */
  gap?: string;
}

/** A fact as its finder gives it, before it has a key and a subject. */
export interface Finding extends Pick<Fact, 'text' | 'figures' | 'weight' | 'gap'> {
  matches: readonly Match[];
}
