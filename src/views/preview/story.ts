import type { Story } from '../../squash/story/index.ts';
import type { Site } from '../site.ts';
import { evidenceLinks, type EvidenceLink } from './statements.ts';

/** Paragraphs of sentences. */
export type StoryView = { text: string; evidence: EvidenceLink[] }[][];

export function storyView(site: Site, { paragraphs }: Story): StoryView {
  return paragraphs.map((pieces) =>
    pieces.map(({ text, evidence = [] }) => ({
      text,
      evidence: evidenceLinks(site, evidence),
    })),
  );
}
