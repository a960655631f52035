import { seededRandom } from '../../../scripts/bench/placeholder-archive.ts';
import type { OwnerApi } from '../owner-api.ts';
import { plainPicture } from '../pictures.ts';

export const ROUNDS = ['Round 1', 'Quarter Final', 'Semi Final', 'Final'];
export const SCORES = [
  '11-5, 11-5, 11-5',
  '11-8, 9-11, 12-10, 11-6',
  '9-11, 10-12, 11-4, 13-11, 11-9',
];
export const DAY_MS = 86_400_000;

/** The archive that is changed, and the clock that it keeps. */
export interface Subject {
  owner: OwnerApi;
  snapshot(): Promise<any>;
  now(): number;
  /** Lets the time come for the timed drafts, which are all due within a second. */
  untilSent(isSent: () => Promise<boolean>): Promise<unknown>;
  /** Only a clock that the test keeps can be moved. */
  moveClock?(ms: number): Promise<unknown>;
}

export type Dice = ReturnType<typeof diceOf>;

export function diceOf(seed: number, now: () => number) {
  const random = seededRandom(seed);
  const below = (limit: number) => Math.floor(random() * limit);
  const oneOf = <const T>(list: readonly T[]) => list[below(list.length)]!;
  const dayIn = (days: number) => new Date(now() + days * DAY_MS).toISOString().slice(0, 10);
  return {
    below,
    oneOf,
    dayIn,
    word: () => `Word${below(1e6)}`,
    /** Mostly about now, while results are fresh, or a year or two ago; sometimes far from any other. */
    day: () =>
      below(12) === 0
        ? oneOf(['1999-12-31', '2000-02-29', dayIn(400)])
        : dayIn(oneOf([0, 0, -365, -730]) + below(10) - 6),
    someOf: <T>(list: readonly T[], count: number) => {
      const left = [...list];
      return left.slice(0, count).flatMap(() => left.splice(below(left.length), 1));
    },
    picture: () =>
      plainPicture(`rgb(${below(256)},${below(256)},0)`, 40, 40)
        .png()
        .toBuffer(),
  };
}

/** What a change may use: the published records, and a few that are drawn from them. */
export interface Choice extends Subject, Dice {
  matches: any[];
  /** The ids of the women, whose draw has most of the matches. */
  women: string[];
  match: any;
  other: any;
  player: string;
  rival: string;
  tourn_id: number;
}

export type Changes = Record<string, (choice: Choice) => Promise<unknown>>;

/** A text with links, cards and a picture. */
export async function richText({ owner, other, player, word, picture, someOf }: Choice) {
  const stored = await owner.post('/api/pictures', await picture());
  const parts = [
    `[Her](player:${player})`,
    `[[match ${other.id}]]`,
    `[[fact ${other.id} head-to-head]]`,
    `[[chances ${other.tourn_id} ${other.draw}]]`,
    `[[picture ${stored.picture} ${stored.width}x${stored.height} | ${word()} | ${word()}]]`,
  ];
  return [word(), ...someOf(parts, 4)].join('\n\n');
}

/** A second from now. */
export const soon = ({ now }: Subject) => new Date(now() + 1000).toISOString();
