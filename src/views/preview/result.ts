import { videoOf } from '../../api/writing/video.ts';
import { playerName } from '../../squash/archive.ts';
import { opponentOf } from '../../squash/match.ts';
import type { Match } from '../../squash/model.ts';
import { escapeHtml } from '../markdown.ts';
import { gamesWon, mannerOfWin, scoreboard } from '../matches/scoreboard.ts';
import type { Site } from '../site.ts';
import { isFresh, isMorning } from '../spoilers/index.ts';
import { renderWriting } from '../writing/render-writing.ts';
import { videoHtml } from '../writing/video-markup.ts';

/** What leads a match's page once its result shows. */
export interface ResultView {
  headline: string;
  /** The score and the time taken, as the rest of the headline's sentence. */
  manner: string;
  /** The games won, in the order of the players. Null unless it was played out and scored. */
  games: string | null;
  isInDoubt: boolean;
  /** The owner's report and video; empty with neither. */
  reportHtml: string;
}

function videoOrLink(address: string): string {
  const video = videoOf(address);
  if (video) return videoHtml(video);
  const words = `Video of the match, at ${new URL(address).hostname.replace(/^www\./, '')}`;
  return `<p><a href="${escapeHtml(address)}">${escapeHtml(words)}</a></p>\n`;
}

function reportHtml(site: Site, match: Match): string {
  const { text = '', videoUrl = null } = site.archive.reportOf(match) ?? {};
  return renderWriting(site, text) + (videoUrl ? videoOrLink(videoUrl) : '');
}

/** Null until there is a result, and on the morning site while it is fresh, known or not. */
export function resultView(site: Site, match: Match): ResultView | null {
  const { archive } = site;
  const { outcome } = match;
  const board = scoreboard(archive, match);
  if (!board || outcome.status === 'upcoming') return null;
  if (isMorning(site) && isFresh(site, { id: match.tournamentId })) return null;
  const winner = playerName(archive, outcome.winnerId);
  const loser = playerName(archive, opponentOf(match, outcome.winnerId).playerId);
  const isScored = outcome.status === 'played' && board.lines[0].games.length > 0;
  return {
    headline: outcome.status === 'walkover' ? `${winner} won` : `${winner} beat ${loser}`,
    manner: mannerOfWin(outcome),
    games: isScored ? board.lines.map(gamesWon).join('–') : null,
    isInDoubt: board.isInDoubt,
    reportHtml: reportHtml(site, match),
  };
}
