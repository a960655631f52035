import type { MatchInput, MatchRecord } from '../../api/records/match.ts';

const OTHER_SIDE = { _one: '_two', _two: '_one' } as const;

/**
 * Turns the adding of a pair into an update of the fixture that its draw made. The fixture keeps
 * its order of names, and a blank in the input takes nothing away.
 */
export function fillingOf(input: MatchInput, fixture: MatchRecord): MatchInput {
  const isTurned = input.id_name_one !== fixture.id_name_one;
  const turned = (field: string): string =>
    field.replace(/_(one|two)$/, (side) => OTHER_SIDE[side as keyof typeof OTHER_SIDE]);
  const given = Object.entries(input)
    .filter(([, value]) => value !== null)
    .map(([field, value]) => [isTurned ? turned(field) : field, value]);
  return { ...(Object.fromEntries(given) as MatchInput), id: fixture.id, version: undefined };
}
