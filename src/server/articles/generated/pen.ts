import { playerName, type Archive } from '../../../squash/archive.ts';
import { surnameOf } from '../../../squash/story/surnames.ts';
import { wholePercent } from '../../../squash/text/wording.ts';

export const percent = (chance: number): string => `${wholePercent(chance)}%`;

/** A name is typed text, and must not turn into markup. */
export const literal = (text: string): string => text.replace(/[\\`*_[\]<>|#~&]/g, '\\$&');

/** Writes a player's name as Markdown: in full and linked at first, and by surname afterwards. */
export type Pen = (playerId: string) => string;

/** Of two in the field who share a surname, each keeps their whole name. */
export function penFor(archive: Archive, field: readonly string[]): Pen {
  const surname = (id: string): string => surnameOf(playerName(archive, id));
  const bySurname = Map.groupBy(new Set(field), surname);
  const introduced = new Set<string>();
  return (id) => {
    const name = literal(playerName(archive, id));
    if (introduced.has(id))
      return bySurname.get(surname(id))?.length === 1 ? literal(surname(id)) : name;
    introduced.add(id);
    return `[${name}](player:${id})`;
  };
}
