import type { Archive } from '../../squash/archive.ts';
import type { Match } from '../../squash/model.ts';
import { headToHead } from '../../squash/players/head-to-head.ts';
import { spanOf } from '../../squash/players/span.ts';
import { shortName } from '../../squash/story/surnames.ts';

export interface RivalryView {
  /** "One 4-2", "Level at 3-3". */
  standing: string;
  /** What the count spans, unless the owner has typed the pair's whole record. */
  span: string | null;
}

/** The head-to-head as the match began. Null where the owner has hidden that fact. */
export function rivalryView(archive: Archive, match: Match): RivalryView | null {
  if (match.hiddenFactKeys.includes('head-to-head')) return null;
  const ids = [match.one.playerId, match.two.playerId] as const;
  const { meetings, earlier, winsOne, winsTwo } = headToHead(archive, ...ids, match);
  const [one, two] = [winsOne + (earlier?.winsOne ?? 0), winsTwo + (earlier?.winsTwo ?? 0)];
  if (one + two === 0)
    return { standing: earlier ? 'First meeting' : `None ${spanOf([])}`, span: null };
  const who =
    one === two ? 'Level at' : shortName(archive, match, ids[one > two ? 0 : 1], [...ids]);
  return {
    standing: `${who} ${Math.max(one, two)}-${Math.min(one, two)}`,
    span: earlier ? null : spanOf(meetings),
  };
}
