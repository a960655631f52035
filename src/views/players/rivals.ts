import { comparePath, playerPath } from '../../site/page-urls.ts';
import { href } from '../../site/paths.ts';
import { playerName, type Archive } from '../../squash/archive.ts';
import { matchTally, rivalriesOf } from '../../squash/players/career.ts';
import { hasPage } from '../../squash/players/entries.ts';
import { headToHead } from '../../squash/players/head-to-head.ts';
import { inMeetings } from '../../squash/players/span.ts';
import { compareText, involves, isContested } from '../../squash/match.ts';
import type { Match } from '../../squash/model.ts';
import { capitalised } from '../../squash/text/wording.ts';
import { bothWays, type Switched } from '../spoilers/index.ts';

const MAIN_RIVALS = 6;

export interface RivalView {
  url: string;
  name: string;
  compareUrl: string;
  /** Her wins first, the earlier record included. */
  score: Switched<string>;
  /** The per cent that she won. */
  share: Switched<number>;
  /** What the score spans, or the part of it that the owner typed. */
  earlier: string | null;
}

export function rivalViews(
  archive: Archive,
  playerId: string,
  career: Switched<Match[]>,
): RivalView[] {
  const fresh = career.shown.filter((match) => !career.hidden.includes(match));
  // Neither who is listed nor their order may show whom she has just met.
  return rivalriesOf(archive, playerId)
    .map((rivalry) => ({
      ...rivalry,
      meetings:
        rivalry.meetings -
        fresh.filter((match) => isContested(match) && involves(match, rivalry.opponentId)).length,
    }))
    .filter(({ meetings }) => meetings > 1)
    .sort((a, b) => b.meetings - a.meetings || compareText(a.opponentId, b.opponentId))
    .filter(({ opponentId }) => hasPage(archive, opponentId))
    .slice(0, MAIN_RIVALS)
    .map(({ opponentId, earlier }) => {
      const tally = bothWays(career, (matches) => {
        const meetings = matches.filter((match) => involves(match, opponentId));
        const { won, lost } = matchTally(meetings, playerId);
        return { won: won + earlier.won, lost: lost + earlier.lost };
      });
      return {
        url: href(playerPath(opponentId)),
        name: playerName(archive, opponentId),
        compareUrl: href(comparePath(playerId, opponentId)),
        score: bothWays(tally, ({ won, lost }) => `${won}–${lost}`),
        share: bothWays(tally, ({ won, lost }) => Math.round((100 * won) / (won + lost || 1))),
        earlier:
          earlier.won + earlier.lost > 0
            ? `Includes ${earlier.won}–${earlier.lost} before this archive`
            : capitalised(inMeetings(headToHead(archive, playerId, opponentId)).trim()) || null,
      };
    });
}
