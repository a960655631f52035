import { playerName, tournamentOf, type Archive } from '../archive.ts';
import { isGroupMatch } from '../facts/occasion.ts';
import { dayNumber } from '../forecast/rating.ts';
import type { Match } from '../model.ts';
import { THIRD_PLACE } from '../rules/rounds.ts';
import { bestAngle } from './angles/index.ts';
import { occasion } from './angles/occasion.ts';
import { briefFor, type Brief } from './brief.ts';
import { possibleOpponents, stakesOf } from './stakes.ts';
import type { Piece, Story } from './story.ts';
import { subEdited, withSurnames, type Names } from './sub-edit.ts';
import { supportFor, supportInWords } from './support.ts';
import { shortName } from './surnames.ts';
import { verdictOf } from './verdict.ts';

export { storyAsMarkdown } from './markdown.ts';
export type { Piece, Story };

/** A story has no clock, and may be read this long before its match, while an event is fresh. */
const READ_AHEAD_DAYS = 30;

/** Whether telling how an earlier match ended could spoil it. The pairing itself tells who is through. */
function mayBeFresh({ archive, match }: Brief, earlier: Match): boolean {
  if (earlier.tournamentId === match.tournamentId)
    return isGroupMatch(archive, earlier) || match.round === THIRD_PLACE;
  const { endDate } = tournamentOf(archive, earlier);
  return dayNumber(match.when.day) - dayNumber(endDate) <= READ_AHEAD_DAYS;
}

/** Of the players, those in the evidence and the others given, all whom the text names. */
function namesIn({ archive, match }: Brief, pieces: Piece[], otherIds: string[]): Names {
  const text = pieces.map((piece) => piece.text).join(' ');
  const ids = new Set([match.one.playerId, match.two.playerId]);
  for (const { evidence = [] } of pieces) {
    for (const id of evidence) {
      const cited = archive.matches.get(id);
      if (cited) ids.add(cited.one.playerId).add(cited.two.playerId);
    }
  }
  for (const id of otherIds) ids.add(id);
  const named = [...ids].filter((id) => text.includes(playerName(archive, id)));
  return new Map(
    named.map((id) => [playerName(archive, id), shortName(archive, match, id, named)]),
  );
}

/** A headline and a paragraph or two, from what preceded the match. */
export function storyOf(archive: Archive, match: Match): Story {
  const brief = briefFor(archive, match);
  const angle = bestAngle(brief);
  const support = supportFor(brief, angle);
  const opening = [...angle.lead, ...supportInWords(brief, support)];
  const opponentIds = possibleOpponents(brief);
  // A sentence with evidence is about other matches, and their rounds are not this one's.
  const told = opening
    .filter(({ evidence, claim }) => !evidence?.length || claim?.startsWith('holder'))
    .map(({ text }) => text);
  const closing = [verdictOf(brief, angle), ...stakesOf(brief, opponentIds, told.join(' '))];

  const names = namesIn(brief, [...opening, ...closing], opponentIds);
  const spoils = angle.headlineTells?.some((earlier) => mayBeFresh(brief, earlier));
  const paragraphs = opening.length > 1 ? [opening, closing] : [[...opening, ...closing]];
  return {
    headline: withSurnames((spoils ? occasion(brief) : angle).headline, names),
    paragraphs: subEdited(paragraphs, names, brief.players[0].they),
    toldFacts: [...(angle.covers ?? []), ...support.map(({ key }) => key)],
  };
}
