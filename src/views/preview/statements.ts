import { matchPath } from '../../site/page-urls.ts';
import { href } from '../../site/paths.ts';
import { tournamentOf, type Archive } from '../../squash/archive.ts';
import { factsFor, type Fact } from '../../squash/facts/index.ts';
import { stageInWords } from '../../squash/facts/occasion.ts';
import { involves } from '../../squash/match.ts';
import type { Match, WrittenStatement } from '../../squash/model.ts';
import { inOrderOfPlay } from '../../squash/time/order-of-play.ts';
import { matchupOf } from '../matches/match-row.ts';
import { resultSentence } from '../matches/scoreboard.ts';
import type { Site } from '../site.ts';
import { hasFreshResult } from '../spoilers/index.ts';

export interface EvidenceLink {
  url: string;
  matchup: string;
  occasion: string;
  result: string | null;
  isFresh: boolean;
}

export interface StatementView {
  /** Null for a computed fact. */
  id: number | null;
  text: string;
  subjectId: string | null;
  /** Newest first. */
  evidence: EvidenceLink[];
  gap: string | null;
}

export function shownFacts(archive: Archive, match: Match): Fact[] {
  return factsFor(archive, match).filter(({ key }) => !match.hiddenFactKeys.includes(key));
}

/** Every one of the matches that is still published, newest first. */
export function evidenceLinks(site: Site, ids: number[]): EvidenceLink[] {
  const { archive } = site;
  const published = ids.map((id) => archive.matches.get(id)).filter((each) => each !== undefined);
  return inOrderOfPlay(published)
    .reverse()
    .map((cited) => ({
      url: href(matchPath(cited)),
      matchup: matchupOf(archive, cited),
      occasion: `${tournamentOf(archive, cited).name}, ${stageInWords(archive, cited)}`,
      result: resultSentence(archive, cited),
      isFresh: hasFreshResult(site, cited),
    }));
}

export function invitationTo({ length }: EvidenceLink[]): string {
  return length === 1 ? 'See the match' : `See ${length} matches`;
}

/** The owner's statements, but for those about a player who was replaced. */
export function shownWritten(match: Match): WrittenStatement[] {
  return match.statements.filter(({ subjectId }) => !subjectId || involves(match, subjectId));
}

/** The owner's statements, then the computed ones but for those that the page has `told`. */
export function statementViews(site: Site, match: Match, told: string[] = []): StatementView[] {
  const facts = shownFacts(site.archive, match).filter(({ key }) => !told.includes(key));
  return [...shownWritten(match), ...facts].map((statement) => ({
    id: 'id' in statement ? statement.id : null,
    text: statement.text,
    subjectId: statement.subjectId,
    evidence: evidenceLinks(site, statement.evidence),
    gap: ('gap' in statement && statement.gap) || null,
  }));
}
