import type { ImportOptions } from '../../../api/records/import.ts';
import { LIMITS } from '../../../api/limits.ts';
import type { DrawName } from '../../../squash/model.ts';
import { HEIGHT_FORMS, readHeight } from '../../../squash/players/read-height.ts';
import type { IncomingPlayer } from '../rows/incoming.ts';
import type { Row } from './row.ts';
import * as cells from './cells.ts';

const MAX_ALIASES = 50;
const name = cells.line();

const gender: cells.CellReader<DrawName> = {
  expected: 'male or female',
  read: (text) => {
    if (/^(m|male|man|1)$/i.test(text)) return 'men';
    return /^(f|w|female|woman|0)$/i.test(text) ? 'women' : cells.draw.read(text);
  },
};

const aliases: cells.CellReader<string[]> = {
  expected: `at most ${MAX_ALIASES} names with semicolons between them`,
  read: (text) => {
    const names = text.split(/[;|\n]/.test(text) ? /[;|\n]/ : ',').map((each) => name.read(each));
    return names.length <= MAX_ALIASES && names.every((each) => typeof each === 'string')
      ? names.filter(Boolean)
      : null;
  },
};

const height = cells.reader(`a height ${HEIGHT_FORMS}`, readHeight);
const hand = cells.oneOf({
  right: /^(r|rh|righty?|righthand(ed|er)?)$/,
  left: /^(l|lh|lefty?|lefthand(ed|er)?)$/,
});
const style = cells.line(LIMITS.styleCharacters);

export function readPlayerRow(row: Row, options: ImportOptions): IncomingPlayer {
  return {
    line: row.line,
    name: row.required('name', name),
    idName: row.optional('id_name', name),
    draw: row.optional('gender', gender) ?? row.optional('draw', gender) ?? options.draw,
    country: row.optional('country', cells.country),
    aliases: row.optional('aliases', aliases) ?? [],
    biography: {
      born: row.dispensable('born', cells.day),
      height_cm: row.dispensable('height', height),
      hand: row.dispensable('hand', hand),
      style: row.dispensable('style', style),
      wikipedia_url: row.dispensable('wikipedia_url', cells.webAddress),
    },
  };
}
