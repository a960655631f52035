import type { MatchRecord } from '../../src/api/records/match.ts';
import { savePlayer } from '../../src/server/players/save.ts';
import { SERVICE, testApp } from './test-app.ts';

export const FIELD = 'Ann Bea Cat Dee Eve Fay Gia Hal Ida Joy Kim Lou Mia'.split(' ');
export const idOf = (name: string) => `${name.toLowerCase()}-test`;
const firstName = (name: string) => name.replace(' Test', '');

/** "Ann:1" is a seeded player, "-" a bye and "?" an open place. */
export function placesIn(sheet: string) {
  return sheet.split(' ').map((word) => {
    const [name = '', seed] = word.split(':');
    if (name === '?') return null;
    return name === '-' ? 'bye' : { id_name: idOf(name), ...(seed && { seed }) };
  });
}

export const EIGHT = 'Ann:1 Bea Cat Dee:4 Eve:3 Fay Gia Hal:2';

/** A test app whose tournament 1 has this women's draw, or none. */
export async function appWithDraw(sheet: string | null = EIGHT) {
  const api = testApp();
  const { owner, store } = api;
  await store.write(() => {
    for (const name of FIELD) savePlayer(store, { name: `${name} Test`, gender: 0 });
  });
  await owner.saveTournament({
    name: 'Test Open',
    start_date: '2030-05-01',
    end_date: '2030-05-07',
  });
  const enter = (places: string) =>
    owner.post('/api/draws', { tourn_id: 1, draw: 'women', places: placesIn(places) });
  if (sheet) await enter(sheet);

  const titleOf = ({ name_one, name_two }: MatchRecord) =>
    `${firstName(name_one)} v ${firstName(name_two)}`;
  function match(title: string): MatchRecord {
    const found = store.matches.all().find((each) => titleOf(each) === title);
    if (!found) throw new Error(`No ${title} among ${store.matches.all().map(titleOf).join(', ')}`);
    return found;
  }
  async function edit(title: string, fields: object) {
    const { status, body } = await owner.saveMatch({ id: match(title).id, ...fields });
    if (status !== 200) throw new Error(JSON.stringify(body));
    return body;
  }
  return {
    ...api,
    enter,
    match,
    edit,
    win: (title: string, name: string, more: object = {}) =>
      edit(title, { result: { winner: idOf(name), ...more } }),
    add: (rndName: string, one: string, two: string, more: object = {}) =>
      owner.saveMatch({
        tourn_id: 1,
        rndName,
        id_name_one: idOf(one),
        id_name_two: idOf(two),
        ...more,
      }),
    trash: (title: string) => owner.get(`${SERVICE}/deleteMatch/${match(title).id}`),
    round: (name: string) =>
      store.matches
        .all()
        .filter(({ rndName }) => rndName === name)
        .map(titleOf)
        .sort(),
    draw: () => api.visitor.read('/api/draws/1/women'),
    conflicts: () => owner.read('/api/draw-conflicts'),
  };
}
