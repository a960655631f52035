import type { PlayerRecord } from '../../../api/records/player.ts';
import { mapFactKey } from '../../../api/writing/marks.ts';
import type { ImportChange } from './changes-table.ts';
import type { StatementsImage } from './images.ts';

/** In a match's image, where the result and the pick are JSON within JSON. */
const PLAYER_OF_MATCH = /(?<="(?:id_name_one|id_name_two|winner|loser)\\?":\\?")[a-z0-9-]+/g;
const PLAYERS_OF_GROUP = /(?<="players":\[)[^\]]+/g;
const PLAYER_OF_PLACE = /(?<="id_name":")[a-z0-9-]+/g;
const PLAYER_OF_LIST = /(?<=\[")[a-z0-9-]+/g;
const ID = /[a-z0-9-]+/g;

/** A merge is no edit of the matches, groups, draws and lists that it moves, so their images follow it. */
export function afterMerges(
  change: ImportChange,
  successors: Map<string, PlayerRecord>,
): ImportChange {
  if (successors.size === 0 || change.kind === 'player') return change;
  const present = (id: string): string => successors.get(id)?.id_name ?? id;
  const follow = (image: string): string => {
    if (change.kind === 'match') return image.replace(PLAYER_OF_MATCH, present);
    if (change.kind === 'ranking') return image.replace(PLAYER_OF_LIST, present);
    return image
      .replace(PLAYERS_OF_GROUP, (ids) => ids.replace(ID, present))
      .replace(PLAYER_OF_PLACE, present);
  };
  return {
    ...change,
    earlier: change.earlier && follow(change.earlier),
    later: follow(change.later),
  };
}

export function statementsAfterMerges(
  { statements, hidden }: StatementsImage,
  successors: Map<string, PlayerRecord>,
): StatementsImage {
  const present = (id: string): string => successors.get(id)?.id_name ?? id;
  return {
    statements: statements.map((each) => ({
      ...each,
      subject: each.subject && present(each.subject),
    })),
    hidden: hidden.map((key) => mapFactKey(key, present)),
  };
}
