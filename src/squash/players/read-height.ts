import { HEIGHTS_CM } from './biography.ts';

export const HEIGHT_FORMS = 'such as 168 cm, 1.68 m or 5 ft 6 in';

const CM_PER_INCH = 2.54;
const LONGEST_TEXT = 60;
const INCH_SIGN = `(?:"|''|in|ins|inch|inches)`;
const CENTIMETRES = /^(\d{3}(?:\.\d+)?) ?(?:cms?|centimet(?:re|er)s)?$/;
const METRES = /^([12](?:\.\d+)?) ?(?:m|met(?:re|er)s?)?$/;
const METRES_THEN_CM = /^([12]) ?m ?(\d\d) ?(?:cm)?$/;
const FEET = new RegExp(
  String.raw`^(\d) ?(?:'|ft\.?|feet|foot|-(?=\d)| (?=\d))(?:[ ,-]*(\d\d?(?:\.\d+)?) ?${INCH_SIGN}?)?$`,
);
const INCHES = new RegExp(String.raw`^(\d\d(?:\.\d+)?) ?${INCH_SIGN}$`);

function centimetresIn(text: string): number {
  const [, feet, inches = 0] = FEET.exec(text) ?? [];
  if (feet) return +inches < 12 ? (+feet * 12 + +inches) * CM_PER_INCH : NaN;
  const [, whole, rest = 0] = METRES_THEN_CM.exec(text) ?? METRES.exec(text) ?? [];
  if (whole) return +whole * 100 + +rest;
  return Number(CENTIMETRES.exec(text)?.[1] ?? Number(INCHES.exec(text)?.[1]) * CM_PER_INCH);
}

/** In whole centimetres, or null. "5.6" is not read, as it may be 5 ft 6 in or 5 ft 7 in. */
export function readHeight(written: string): number | null {
  if (written.length > LONGEST_TEXT) return null;
  const text = written
    .toLowerCase()
    // The same again in other units, as in "1.68 m (5 ft 6 in)".
    .replace(/\(.*\)|\s\/\s.*/, '')
    .replace(/[‘’′`´]/g, "'")
    .replace(/[“”″]/g, '"')
    .replace(/\s?½|[\s+]1[/⁄]2/, '.5')
    .replace(/(\d),(\d)/, '$1.$2')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^'|\.$/g, '');
  const cm = Math.round(centimetresIn(text));
  return cm >= HEIGHTS_CM.least && cm <= HEIGHTS_CM.most ? cm : null;
}
