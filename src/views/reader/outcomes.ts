import { IDS_PER_LOOKUP } from '../../site/link-lookup.ts';
import { outcomesFile, type Outcome, type Outcomes } from '../../site/outcomes.ts';
import { tournamentOf, type Archive } from '../../squash/archive.ts';
import type { Entrant, Match } from '../../squash/model.ts';
import { pickDeadline } from '../../squash/picks/deadline.ts';
import { countsAsOurs, judgePick, markOf } from '../../squash/picks/judge.ts';
import { rivalsOf, tally } from '../../squash/picks/tally.ts';
import { matchRuns } from '../host/link-lookups.ts';
import { manyPages } from '../route.ts';
import type { Site } from '../site.ts';
import { hasFreshResult } from '../spoilers/index.ts';

/** A reader's pick closes when ours does. */
export function closingOf(archive: Archive, match: Match): string | null {
  return pickDeadline(match, tournamentOf(archive, match));
}

export function idsOf(archive: Archive, { playerId }: Entrant): string[] {
  return [playerId, ...(archive.players.get(playerId)?.formerIds ?? [])];
}

function outcomeOf(site: Site, match: Match): Outcome {
  const { archive } = site;
  const { outcome, one, two } = match;
  const fixture: Omit<Outcome, 'winner'> = {
    players: [idsOf(archive, one), idsOf(archive, two)],
    closes: closingOf(archive, match),
    ...(hasFreshResult(site, match) && { isFresh: true }),
  };
  if (outcome.status !== 'played') {
    const isOpen = outcome.status === 'upcoming' && match.schedule !== 'cancelled';
    return { ...fixture, winner: isOpen ? 'open' : 'void' };
  }
  const judged = judgePick(archive, match);
  const counts = judged && countsAsOurs(judged);
  return {
    ...fixture,
    winner: outcome.winnerId === one.playerId ? 0 : 1,
    model: tally([rivalsOf(archive, match)?.model ?? null]).right,
    ...(counts && { ours: tally([markOf(match, judged.pick)]).right }),
  };
}

/** Null if no id in the run is a published match. */
export function outcomesView(site: Site, firstId: number): Outcomes | null {
  const outcomes: Outcomes = {};
  for (let id = firstId; id < firstId + IDS_PER_LOOKUP; id++) {
    const match = site.archive.matches.get(id);
    if (match) outcomes[id] = outcomeOf(site, match);
  }
  return Object.keys(outcomes).length > 0 ? outcomes : null;
}

export const OUTCOMES = manyPages({
  pattern: '/outcomes/[first].json',
  items: ({ archive }) => [...new Set(matchRuns(archive).flat().map(outcomesFile))],
  address: (file) => file,
  view: (site, { first }) => outcomesView(site, Number(first)),
});
