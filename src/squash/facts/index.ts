import type { Archive } from '../archive.ts';
import type { Match } from '../model.ts';
import type { Fact } from './fact.ts';
import { formFacts, routeFacts } from './progress.ts';
import { rivalryFacts } from './rivalry.ts';

export type { Fact };

/** What can be said of a match from the matches before it, most telling first. */
export function factsFor(archive: Archive, match: Match): Fact[] {
  return [
    ...rivalryFacts(archive, match),
    ...[match.one, match.two].flatMap(({ playerId }) => [
      ...routeFacts(archive, match, playerId),
      ...formFacts(archive, match, playerId),
    ]),
  ];
}
