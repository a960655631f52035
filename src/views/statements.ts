import { matchPath } from '../api/page-urls.ts';
import { href } from '../api/paths.ts';
import { tournamentOf, type Archive } from '../squash/archive.ts';
import { factsFor, type Fact } from '../squash/facts/index.ts';
import { byRound, byStart } from '../squash/match.ts';
import type { Match } from '../squash/model.ts';
import { roundInWords } from '../squash/wording.ts';
import { matchupOf } from './match-row.ts';
import { scoreboard } from './scoreboard.ts';

export interface EvidenceLink {
  url: string;
  matchup: string;
  occasion: string;
  result: string | null;
}

export interface StatementView {
  text: string;
  subjectId: string | null;
  /** Newest first. */
  evidence: EvidenceLink[];
}

export function shownFacts(archive: Archive, match: Match): Fact[] {
  return factsFor(archive, match).filter(({ key }) => !match.hiddenFactKeys.includes(key));
}

function evidenceLink(archive: Archive, match: Match): EvidenceLink {
  return {
    url: href(matchPath(match)),
    matchup: matchupOf(archive, match),
    occasion: `${tournamentOf(archive, match).name}, ${roundInWords(match.round)}`,
    result: scoreboard(archive, match)?.sentence ?? null,
  };
}

/** The owner's statements, then the computed ones. */
export function statementViews(archive: Archive, match: Match): StatementView[] {
  return [...match.statements, ...shownFacts(archive, match)].map(
    ({ text, subjectId, evidence }) => ({
      text,
      subjectId,
      evidence: evidence
        .flatMap((id) => archive.matches.get(id) ?? [])
        .sort((a, b) => (a.tournamentId === b.tournamentId ? byRound(b, a) : byStart(b, a)))
        .map((cited) => evidenceLink(archive, cited)),
    }),
  );
}
