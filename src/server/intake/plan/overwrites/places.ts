import type { PlaceRecord } from '../../../../api/records/draw.ts';
import { playerIn } from '../../../../api/rules/record-rules.ts';
import type { Who } from '../../resolve/names.ts';
import type { IncomingDraw, IncomingEntrant, IncomingPlace } from '../../rows/incoming.ts';
import { seedToSave, type MayOverwrite } from './overwrite.ts';

export interface PlaceRules {
  mayOverwrite: MayOverwrite;
  whoIs: (entrant: IncomingEntrant) => Who;
  nameOf: (idName: string) => string;
}

/**
 * The places to save over stored ones, where a place left open keeps its player. Undefined if the
 * owner keeps a draw of another size.
 */
export function placesToSave(
  { line, draw, places }: IncomingDraw,
  stored: PlaceRecord[] | undefined,
  { mayOverwrite, whoIs, nameOf }: PlaceRules,
): IncomingPlace[] | undefined {
  if (!stored) return places;
  if (stored.length !== places.length) {
    const [yours, theirs] = [
      `one of ${stored.length}`,
      `a ${draw}’s draw of ${places.length} places`,
    ];
    return mayOverwrite({ line, of: 'place', yours, theirs }) ? places : undefined;
  }
  const storedIds = stored.map((place) => playerIn(place)?.id_name);
  const held = (index: number): string => {
    const id = storedIds[index];
    return `${id ? nameOf(id) : 'a bye'} in place ${index + 1}`;
  };
  const keeping = (index: number): IncomingPlace => (stored[index] === 'bye' ? 'bye' : null);
  const kept = new Set<number>();
  const movedFrom = new Map<number, number>();
  const given = places.map((place, index): IncomingPlace => {
    const own = stored[index];
    const entrant = place && place !== 'bye' ? place : undefined;
    const who = entrant && whoIs(entrant);
    if (place === 'bye' ? own === 'bye' : !who) return keeping(index);
    const id = typeof who === 'object' ? who.id_name : undefined;
    const at = entrant?.line ?? line;
    if (entrant && id && id === storedIds[index]) {
      const seed = seedToSave(
        mayOverwrite,
        at,
        nameOf(id),
        playerIn(own ?? null)?.seed,
        entrant.seed,
      );
      return { ...entrant, seed };
    }
    const from = id ? storedIds.indexOf(id) : -1;
    if (from !== -1) movedFrom.set(index, from);
    if (!own && from === -1) return place;
    const isTaken = mayOverwrite({
      line: at,
      of: 'place',
      yours: [...(own ? [held(index)] : []), ...(from === -1 ? [] : [held(from)])].join(' and '),
      theirs: `${entrant?.name ?? 'a bye'} in place ${index + 1} of the ${draw}’s draw`,
      mayBeMisspelt: Boolean(entrant && !id && storedIds[index]),
    });
    if (!isTaken) kept.add(index);
    return place;
  });
  // A player who is kept in her place can't also move, so the place that she would take is kept too.
  for (const index of kept) for (const [to, from] of movedFrom) if (from === index) kept.add(to);
  return given.map((place, index) => (kept.has(index) ? keeping(index) : place));
}
