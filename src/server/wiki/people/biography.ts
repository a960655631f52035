import { z } from 'zod';
import { playerInput } from '../../../api/records/player.ts';
import type { WikiPerson } from '../../../api/records/wiki-person.ts';
import { listed } from '../../../squash/text/wording.ts';
import { bestValues, itemId, type Item } from './wikidata.ts';

const PROPERTY = {
  photo: 'P18',
  citizenship: 'P27',
  kind: 'P31',
  handedness: 'P552',
  born: 'P569',
  playingHand: 'P741',
  sportCountry: 'P1532',
  height: 'P2048',
};
const HUMAN = 'Q5';
const HANDS = { Q3039938: 'right', Q789447: 'left' } as const;
const CENTIMETRES_IN: Record<string, number> = { Q174728: 1, Q11573: 100, Q218593: 2.54 };
const PRECISION = { year: 9, day: 11 };

const link = z.object({ id: itemId }).transform(({ id }) => id);
const time = z.object({ time: z.string().regex(/^\+\d{4}-/), precision: z.number() });
const quantity = z.object({ amount: z.string(), unit: z.string() });
// The playing hand also holds a tennis player's grips.
const hand = z.object({ id: z.enum(['Q3039938', 'Q789447']) }).transform(({ id }) => HANDS[id]);

export const isHuman = (item: Item): boolean =>
  bestValues(item, PROPERTY.kind, link).includes(HUMAN);

/** The country played for, which may be Wales where the passport says otherwise. */
export const countryOf = (item: Item): string | undefined =>
  bestValues(item, PROPERTY.sportCountry, link)[0] ??
  bestValues(item, PROPERTY.citizenship, link)[0];

export const photoOf = (item: Item): string | null =>
  bestValues(item, PROPERTY.photo, z.string())[0] ?? null;

type Biography = Pick<WikiPerson, 'born' | 'birth_year' | 'height_cm' | 'hand' | 'notes'>;

/** What is vague, disputed or beyond belief is not offered, and a note says so. */
export function biographyIn(item: Item): Biography {
  const notes: string[] = [];

  function agreed<Value>(values: Value[], field: z.ZodType, what: string, unit = ''): Value | null {
    const distinct = [...new Set(values)];
    const [first = null] = distinct;
    const given = listed(distinct.map((value) => `${value}${unit}`));
    if (distinct.length > 1) notes.push(`Wikidata gives more than one ${what}: ${given}.`);
    else if (first === null || field.safeParse(first).success) return first;
    else notes.push(`Wikidata’s ${what}, ${given}, cannot be right.`);
    return null;
  }

  const births = bestValues(item, PROPERTY.born, time);
  const knownTo = (least: number, length: number): string[] =>
    births
      .filter(({ precision }) => precision >= least)
      .map(({ time }) => time.slice(1, 1 + length));
  const days = knownTo(PRECISION.day, 'YYYY-MM-DD'.length);
  const years = new Set(knownTo(PRECISION.year, 'YYYY'.length));
  if (births.length > 0 && days.length === 0) notes.push('Wikidata lacks the exact day of birth.');

  const heights = bestValues(item, PROPERTY.height, quantity);
  const centimetres = heights.flatMap(({ amount, unit }) => {
    const size = Number(amount) * (CENTIMETRES_IN[unit.split('/').at(-1) ?? ''] ?? NaN);
    return Number.isFinite(size) ? Math.round(size) : [];
  });
  if (heights.length > 0 && centimetres.length === 0) {
    notes.push('Wikidata’s height is in a unit that is not read here.');
  }

  const playing = bestValues(item, PROPERTY.playingHand, hand);
  const hands = playing.length > 0 ? playing : bestValues(item, PROPERTY.handedness, hand);

  const { shape } = playerInput;
  return {
    born: agreed(days, shape.born, 'date of birth'),
    birth_year: years.size === 1 ? Number([...years][0]) : null,
    height_cm: agreed(centimetres, shape.height_cm, 'height', ' cm'),
    hand: agreed(hands, shape.hand, 'playing hand'),
    notes,
  };
}
