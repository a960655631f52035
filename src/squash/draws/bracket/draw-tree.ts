import { knockoutRounds } from '../../rules/draw-size.ts';
import type { FormatCode } from '../../rules/formats.ts';
import { involves, isContested, winnerOf } from '../../match.ts';
import type { Entrant, Match, Place } from '../../model.ts';
import { isLuckyLoser } from '../../rules/seeds.ts';

/** Null while unknown: an open place in the first round, and later the winner of a pairing. */
export type Side = Entrant | 'bye' | null;

/** Pairings 2n and 2n + 1 of a round feed the upper and lower sides of pairing n of the next. */
export interface Pairing {
  /** Upper, then lower. A lucky loser or a reserve stands here for the player replaced. */
  sides: [Side, Side];
  /** It may list the players either way up. A cancelled one stays until another replaces it. */
  match: Match | null;
  /** Who goes on, by a result or a bye. */
  winner: Side;
}

export interface DrawRound {
  name: string;
  pairings: Pairing[];
  /** Matches of this round that are no pairing of the draw, as its results stand. */
  misfits: Match[];
}

export const playerIn = (side: Side | undefined): Entrant | null =>
  side === 'bye' ? null : (side ?? null);

/** What the part of the draw that leads to one side can send there. */
interface Feed {
  side: Side;
  /** Those still in it. */
  players: Entrant[];
  /** It has an open place. */
  isOpen: boolean;
  /** A cancellation has left it without a result to come, so only a later match can settle it. */
  isStalled: boolean;
}

const settledOn = (side: Side): Feed => {
  const player = playerIn(side);
  return { side, players: player ? [player] : [], isOpen: side === null, isStalled: false };
};

/** `own` came through this part of the draw, or fills its open place. */
type Claim = { kind: 'own' | 'stand-in'; entrant: Entrant } | null;

interface Field {
  /** Everyone who has had a place so far. */
  drawn: Set<string>;
  stillIn: Set<string>;
}

function claimOn(feed: Feed, entrant: Entrant, match: Match, { drawn, stillIn }: Field): Claim {
  const awaitsResult = !feed.side && feed.players.length > 0 && !feed.isStalled;
  // A fixture entered ahead of the result that leads to it settles nothing.
  if (awaitsResult && !winnerOf(match)) return null;
  const own = feed.players.find(({ playerId }) => playerId === entrant.playerId);
  if (own) return { kind: 'own', entrant: own };
  if (feed.side === 'bye' || stillIn.has(entrant.playerId)) return null;
  if (!drawn.has(entrant.playerId)) return { kind: feed.isOpen ? 'own' : 'stand-in', entrant };
  return isLuckyLoser(entrant.seed) ? { kind: 'stand-in', entrant } : null;
}

interface Fit {
  place: number;
  match: Match;
  sides: [Entrant, Entrant];
  strength: number;
}

/** Where two matches claim one pairing, the one that was or will be played has it. */
function standingOf(match: Match): number {
  if (match.schedule === 'cancelled') return 0;
  if (match.outcome.status === 'walkover') return 1;
  return isContested(match) ? 3 : 2;
}

function fitsOf(match: Match, feeds: [Feed, Feed][], field: Field): Fit[] {
  const fits = feeds.flatMap(([upper, lower], place) => {
    const ways = [
      [match.one, match.two],
      [match.two, match.one],
    ] as const;
    return ways
      .flatMap(([first, second]): Fit[] => {
        const one = claimOn(upper, first, match, field);
        const two = one && claimOn(lower, second, match, field);
        if (!one || !two || (one.kind !== 'own' && two.kind !== 'own')) return [];
        const isAnchored = [first, second].some(({ playerId }) => field.stillIn.has(playerId));
        const isExact = one.kind === two.kind;
        if (!isExact && !isAnchored) return [];
        const strength = 2 * standingOf(match) + Number(isExact);
        return [{ place, match, sides: [one.entrant, two.entrant], strength }];
      })
      .slice(0, 1);
  });
  // Two qualifiers could belong to any pair of open places, and the draw must say which.
  return fits.length === 1 ? fits : [];
}

function winnerIn(sides: [Side, Side], match: Match | null): Side {
  if (sides[0] === 'bye') return sides[1];
  if (sides[1] === 'bye') return sides[0];
  const winnerId = match && winnerOf(match);
  return sides.find((side) => playerIn(side)?.playerId === winnerId) ?? null;
}

function feedFrom({ sides, match, winner }: Pairing, feeds: [Feed, Feed]): Feed {
  if (winner) return settledOn(winner);
  const halves = match ? sides.map(settledOn) : feeds;
  return {
    side: null,
    players: halves.flatMap(({ players }) => players),
    isOpen: halves.some(({ isOpen }) => isOpen),
    isStalled: match?.schedule === 'cancelled' || halves.some(({ isStalled }) => isStalled),
  };
}

/** A cancelled match, or a walkover after which one of the two plays someone else in the round. */
export function isSetAside(match: Match, ofRound: readonly Match[]): boolean {
  const replaces = (other: Match): boolean =>
    standingOf(other) > standingOf(match) &&
    (involves(other, match.one.playerId) || involves(other, match.two.playerId));
  return (
    match.schedule === 'cancelled' ||
    (match.outcome.status === 'walkover' && ofRound.some(replaces))
  );
}

function pairUp(feeds: Feed[]): [Feed, Feed][] {
  return feeds.flatMap((upper, index): [Feed, Feed][] =>
    index % 2 === 0 ? [[upper, feeds[index + 1] ?? settledOn('bye')]] : [],
  );
}

/**
 * A stored draw as far as its results take it, the first round first. Qualifying, groups and the
 * third-place match are no part of it.
 */
export function drawTree(
  places: readonly Place[],
  matches: readonly Match[],
  format: FormatCode,
): DrawRound[] {
  const names = knockoutRounds(format).slice(0, Math.log2(places.length)).reverse();
  let feeds = places.map((place) =>
    settledOn(place && place !== 'bye' ? { ...place, rank: null, country: null } : place),
  );
  const drawn = new Set<string>();
  return names.map((name) => {
    const stillIn = new Set(
      feeds.flatMap(({ players }) => players.map(({ playerId }) => playerId)),
    );
    for (const playerId of stillIn) drawn.add(playerId);
    const pairs = pairUp(feeds);
    const ofRound = matches.filter(({ round }) => round === name).sort((a, b) => a.id - b.id);
    const taken = new Map<number, Fit>();
    const fits = ofRound.flatMap((match) => fitsOf(match, pairs, { drawn, stillIn }));
    for (const fit of fits.sort((a, b) => b.strength - a.strength)) {
      const isBusy = ({ match }: Fit): boolean =>
        fit.sides.some(({ playerId }) => involves(match, playerId));
      if (!taken.has(fit.place) && ![...taken.values()].some(isBusy)) taken.set(fit.place, fit);
    }
    const played = pairs.map((pair, place) => {
      const { match = null, sides = [pair[0].side, pair[1].side] }: Partial<Pairing> =
        taken.get(place) ?? {};
      for (const { playerId } of taken.get(place)?.sides ?? []) drawn.add(playerId);
      const pairing: Pairing = { sides, match, winner: winnerIn(sides, match) };
      return { pairing, feed: feedFrom(pairing, pair) };
    });
    feeds = played.map(({ feed }) => feed);
    const pairings = played.map(({ pairing }) => pairing);
    const placed = new Set(pairings.map(({ match }) => match));
    const misfits = ofRound.filter((match) => !placed.has(match) && !isSetAside(match, ofRound));
    return { name, pairings, misfits };
  });
}
