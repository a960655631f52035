import { z } from 'zod';
import { ApiError } from '../../../api/errors.ts';
import type { WikiPerson } from '../../../api/records/wiki-person.ts';
import { pageQuery, readAddress } from '../page.ts';
import type { WikiClient } from '../client.ts';
import { mayFetch } from '../hosts.ts';
import { ask, WIKIPEDIA } from './ask.ts';
import { countryOf, isHuman, biographyIn, photoOf } from './biography.ts';
import { fetchItems, inEnglish, itemId } from './wikidata.ts';

const MAX_PAGES = 12;
const ADDRESS = /^https?:|^\S+\.\S+\//i;
const WITH_ITEMS = {
  action: 'query',
  formatversion: '2',
  prop: 'pageprops|info',
  ppprop: 'wikibase_item',
  inprop: 'url',
  redirects: '1',
};

const page = z.object({
  title: z.string(),
  index: z.number().default(0),
  missing: z.boolean().optional(),
  canonicalurl: z.string().optional(),
  pageprops: z.object({ wikibase_item: itemId.optional() }).optional(),
});
type Page = z.output<typeof page>;

/** A search that finds nothing has no query. */
const pagesReply = z
  .object({ query: z.object({ pages: z.array(page).optional() }) })
  .partial()
  .transform(({ query }) => (query?.pages ?? []).sort((a, b) => a.index - b.index));

async function peopleOn(wiki: WikiClient, pages: Page[]): Promise<WikiPerson[]> {
  const ids = pages.flatMap(({ pageprops }) => pageprops?.wikibase_item ?? []);
  const items = await fetchItems(wiki, ids, 'descriptions|claims');
  const humans = pages.flatMap((each) => {
    const item = items.get(each.pageprops?.wikibase_item ?? '');
    return item && isHuman(item) ? { ...each, item } : [];
  });
  const countryIds = humans.flatMap(({ item }) => countryOf(item) ?? []);
  const countries = await fetchItems(wiki, countryIds, 'labels');

  return humans.map(({ title, canonicalurl = '', item }) => {
    const url = URL.parse(canonicalurl);
    return {
      title,
      // Pages link to it, so it is believed only on a wiki that may be read.
      wikipedia_url: url && mayFetch(url, wiki.wikiUrl) ? url.href : null,
      description: inEnglish(item.descriptions),
      country: inEnglish(countries.get(countryOf(item) ?? '')?.labels ?? {}),
      photo: photoOf(item),
      ...biographyIn(item),
    };
  });
}

async function personAt(wiki: WikiClient, address: string): Promise<WikiPerson[]> {
  const { origin, pathname, searchParams } = pageQuery(readAddress(address), wiki.wikiUrl);
  const naming = [...searchParams].filter(([name]) => /^(titles|pageids|revids)$/.test(name));
  const asked = { ...WITH_ITEMS, ...Object.fromEntries(naming) };
  const [found] = await ask(wiki, origin + pathname, asked, pagesReply);
  if (!found || found.missing) {
    throw new ApiError('bad_input', 'There is no article at that address. Check it.');
  }
  const people = await peopleOn(wiki, [found]);
  if (people.length > 0) return people;
  throw new ApiError(
    'bad_input',
    `Wikidata has no one person for the article “${found.title}”. Search by name instead.`,
  );
}

const playsSquash = ({ title, description }: WikiPerson): number =>
  Number(/squash/i.test(`${title} ${description}`));

/** The people whom a name may mean, squash players first; or the one at an article's address. */
export async function findPeople(wiki: WikiClient, search: string): Promise<WikiPerson[]> {
  if (ADDRESS.test(search)) return personAt(wiki, search);
  const asked = { ...WITH_ITEMS, generator: 'search', gsrsearch: search };
  const pages = await ask(wiki, WIKIPEDIA, { ...asked, gsrlimit: `${MAX_PAGES}` }, pagesReply);
  const people = await peopleOn(wiki, pages.slice(0, MAX_PAGES));
  return people.sort((a, b) => playsSquash(b) - playsSquash(a));
}
