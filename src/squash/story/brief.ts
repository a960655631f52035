import { tournamentOf, type Archive } from '../archive.ts';
import { factsFor, type Fact } from '../facts/index.ts';
import { asStage, isGroupMatch } from '../facts/occasion.ts';
import { subjectOf, type Subject } from '../facts/subject.ts';
import { headToHead, type HeadToHead } from '../players/head-to-head.ts';
import type { Match, Tournament } from '../model.ts';
import { roundInWords } from '../text/wording.ts';
import { shownForecast, type Leaning } from '../forecast/shown-forecast.ts';
import { seriesOf } from '../tour/series/index.ts';
import type { Piece } from './story.ts';

/** All that a story may draw on. */
export interface Brief {
  archive: Archive;
  match: Match;
  tournament: Tournament;
  /** The series' short name: "British Open". */
  event: string;
  players: [Subject, Subject];
  /** To follow "in the": "semi-finals", "second round", "group stage". */
  stage: string;
  /** Most telling first. Those that the owner hid are left out. */
  facts: Fact[];
  fact: (kind: string, about?: Subject) => Fact | undefined;
  isHidden: (kind: string, about?: Subject) => boolean;
  /** From the first player's side. Null if the owner hid it. */
  rivalry: HeadToHead | null;
  why: Leaning | null;
  /** One of several wordings, always the same for a match. */
  oneOf: (...wordings: string[]) => string;
}

/** What a story is about. Names are written plainly and in full, and introduced or shortened later. */
export interface Angle {
  /** How good a story it is: about 30 for want of better, 90 for the talk of the day. */
  weight: number;
  /**
   * Wordings that a round's matches take in turn: eight serve a round of 16, and where there are
   * too few a match goes without. One alone is for an angle that only one match of a round can have.
   */
  headline: string[] | string | null;
  /** The matches whose results the headline tells. If one may be fresh, a plainer one is used. */
  headlineTells?: readonly Match[];
  /** Names both players, or the one that the angle was asked about. */
  lead: Piece[];
  /** Whose case the lead makes. What tells for the other is marked as a turn. */
  favours?: Subject;
  /** The keys of the facts that the lead makes needless. */
  covers?: string[];
  /** The kinds of fact that serve it, best first. */
  support: string[];
}

/** Asked of each player in turn. */
export type FindAngle = (player: Subject, rival: Subject, brief: Brief) => Angle | null;

export const keyOf = (kind: string, about?: Subject): string =>
  about ? `${kind}:${about.id}` : kind;

export function claim(
  key: string,
  text: string,
  matches: readonly Match[] = [],
  figures: Record<string, number> = {},
): Piece {
  return { text, claim: key, evidence: matches.map(({ id }) => id), figures };
}

export function pieceOf({ key, text, evidence, figures }: Fact): Piece {
  return { text, claim: key, evidence, figures };
}

export function hashOf(text: string): number {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (hash * 31 + text.charCodeAt(at)) % 1_000_003;
  return hash;
}

export function briefFor(archive: Archive, match: Match): Brief {
  const { one, two, round, hiddenFactKeys } = match;
  const tournament = tournamentOf(archive, match);
  const facts = factsFor(archive, match).filter(({ key }) => !hiddenFactKeys.includes(key));
  const isHidden: Brief['isHidden'] = (kind, about) => hiddenFactKeys.includes(keyOf(kind, about));
  const turn = hashOf(`${one.playerId} ${two.playerId} ${round} ${tournament.name}`);
  return {
    archive,
    match,
    tournament,
    event: seriesOf(archive, tournament.id).name,
    players: [subjectOf(archive, match, one.playerId), subjectOf(archive, match, two.playerId)],
    stage: isGroupMatch(archive, match) ? 'group stage' : asStage(roundInWords(round)),
    facts,
    fact: (kind, about) => facts.find(({ key }) => key === keyOf(kind, about)),
    isHidden,
    rivalry: isHidden('head-to-head')
      ? null
      : headToHead(archive, one.playerId, two.playerId, match),
    why: shownForecast(archive, match).why,
    // The wordings' own length moves the choice, so that two sentences do not vary in step.
    oneOf: (...wordings) => wordings[(turn + (wordings[0]?.length ?? 0)) % wordings.length] ?? '',
  };
}

/** A player's wins and defeats against the rival, a typed record included. */
export function tallyOf({ rivalry, players }: Brief, player: Subject): [number, number] {
  const ofOne = (rivalry?.winsOne ?? 0) + (rivalry?.earlier?.winsOne ?? 0);
  const ofTwo = (rivalry?.winsTwo ?? 0) + (rivalry?.earlier?.winsTwo ?? 0);
  return player === players[0] ? [ofOne, ofTwo] : [ofTwo, ofOne];
}
