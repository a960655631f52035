import type { Story } from '../../squash/story/index.ts';
import type { Site } from '../site.ts';
import { evidenceLinks, type EvidenceLink } from './statements.ts';

/** Paragraphs of sentences. */
export type StoryView = { text: string; evidence: EvidenceLink[] }[][];

/** Once the match is over, it no longer says what awaits the winner. */
export function storyView(site: Site, { paragraphs }: Story, isOver: boolean): StoryView {
  return paragraphs.map((pieces) =>
    pieces
      .filter(({ claim }) => !isOver || claim !== 'stakes')
      .map(({ text, evidence = [] }) => ({ text, evidence: evidenceLinks(site, evidence) })),
  );
}
