import { playerName, tournamentOf, type Archive } from '../archive.ts';
import { headToHead } from '../head-to-head.ts';
import type { ContestedMatch, Match } from '../model.ts';
import { gamesWon } from '../score.ts';
import { counted, roundInWords } from '../wording.ts';
import type { Fact } from './fact.ts';

function describeWin(archive: Archive, meeting: ContestedMatch): string {
  const { status, games } = meeting.outcome;
  const tournament = tournamentOf(archive, meeting);
  const place = `in the ${roundInWords(meeting.round)} of the ${tournament.name}`;
  if (status === 'retired') return `by retirement ${place}`;
  if (status === 'disqualified') return `by disqualification ${place}`;
  return games.length > 0 ? `${gamesWon(games, tournament.suddenDeath).join('-')} ${place}` : place;
}

export function rivalryFacts(archive: Archive, match: Match): Fact[] {
  const { one, two } = match;
  const { meetings, earlier, ...held } = headToHead(archive, one.playerId, two.playerId, match);
  const winsOne = held.winsOne + (earlier?.winsOne ?? 0);
  const winsTwo = held.winsTwo + (earlier?.winsTwo ?? 0);
  const uncited = winsOne + winsTwo - meetings.length;
  const last = meetings.at(-1);
  const record = { key: 'head-to-head', subjectId: null, evidence: meetings.map(({ id }) => id) };
  if (!last && uncited === 0) {
    const text = earlier
      ? 'This is their first meeting.'
      : 'They have no earlier meeting in this archive.';
    return [{ ...record, text }];
  }

  const leader = playerName(archive, (winsOne > winsTwo ? one : two).playerId);
  const tally = `${Math.max(winsOne, winsTwo)}-${Math.min(winsOne, winsTwo)}`;
  const standing = winsOne === winsTwo ? `They are level at ${tally}` : `${leader} leads ${tally}`;
  const scope =
    uncited > 0
      ? `, counting ${counted(uncited, 'meeting')} from before this archive`
      : earlier
        ? ''
        : ' in this archive';
  const overall = { ...record, text: `${standing}${scope}.` };
  if (!last) return [overall];
  const winner = playerName(archive, last.outcome.winnerId);
  return [
    overall,
    {
      key: 'last-meeting',
      text: `${winner} won their last meeting ${describeWin(archive, last)}.`,
      subjectId: null,
      evidence: [last.id],
    },
  ];
}
