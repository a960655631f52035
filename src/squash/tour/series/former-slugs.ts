import type { Archive } from '../../archive.ts';
import { derive } from '../../reactive/derive.ts';
import { slugify } from '../../text/slug.ts';
import { nameFromCity, toEdition } from './edition.ts';
import { seriesAt, seriesOf } from './index.ts';

/** Each slug that an edition would have had on its own, with the one that its series has now. */
export const formerSlugs = derive((archive: Archive): [former: string, slug: string][] =>
  [...archive.tournaments.values()].flatMap(({ id, name, city, country, endDate }) => {
    const alone = toEdition({ id, name, city, country, endDate, series: null });
    const former = slugify(nameFromCity(alone) ?? alone.name);
    return !former || seriesAt(archive, former) ? [] : [[former, seriesOf(archive, id).slug]];
  }),
);
