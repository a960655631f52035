import { playerName, type Archive } from '../archive.ts';
import type { Match } from '../model.ts';
import { bestAngle } from './angles/index.ts';
import { briefFor, type Brief } from './brief.ts';
import { headlineOf } from './headline.ts';
import { possibleOpponents, stakesOf } from './stakes.ts';
import type { Piece, Story } from './story.ts';
import { subEdited, withSurnames, type Names } from './sub-edit.ts';
import { supportFor, supportInWords } from './support.ts';
import { shortName } from './surnames.ts';
import { verdictOf } from './verdict.ts';

export { storyAsMarkdown } from './markdown.ts';
export type { Piece, Story };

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
  const { pieces, favours } = supportInWords(brief, angle, support);
  const opening = [...angle.lead, ...pieces];
  const opponentIds = possibleOpponents(brief);
  // A sentence with evidence is about other matches, and their rounds are not this one's.
  const told = opening
    .filter(
      ({ evidence, claim }) =>
        !evidence?.length || /^(holder|runner-up|first-final)/.test(claim ?? ''),
    )
    .map(({ text }) => text);
  const closing = [
    verdictOf(brief, angle, favours),
    ...stakesOf(brief, opponentIds, told.join(' ')),
  ];

  const names = namesIn(brief, [...opening, ...closing], opponentIds);
  const headline = headlineOf(brief, angle);
  const [one, two] = brief.players;
  const paragraphs = opening.length > 1 ? [opening, closing] : [[...opening, ...closing]];
  return {
    headline: headline ? withSurnames(headline, names) : `${one.name} v ${two.name}`,
    paragraphs: subEdited(paragraphs, names, brief.players),
    toldFacts: [...(angle.covers ?? []), ...support.map(({ key }) => key)],
  };
}
