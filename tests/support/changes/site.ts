import { DAY_MS, richText, soon, type Changes, type Choice } from './choices.ts';

const addArticle = ({ owner, word }: Choice, more: object = {}) =>
  owner.post('/api/articles', { title: word(), body: word(), ...more });

const withArticle =
  (change: (choice: Choice, id: number) => Promise<unknown>) => async (choice: Choice) => {
    const { owner, oneOf } = choice;
    // Sometimes a new one, since those that are there may all be drafts.
    const articles = [...(await owner.get('/api/articles')), undefined];
    const article = oneOf(articles) ?? (await addArticle(choice));
    await owner.untilLive();
    return change(choice, article.id);
  };

async function setPicture({ owner, oneOf, player, tourn_id, picture }: Choice) {
  const address = `/api/${oneOf([`players/${player}`, `tournaments/${tourn_id}`])}/picture`;
  await owner.post(address, await picture());
  await owner.untilLive();
  return address;
}

export const SITE_CHANGES: Changes = {
  async article(choice) {
    const tourn_id = choice.oneOf([choice.tourn_id, null]);
    const body = await richText(choice);
    const [word] = body.split('\n');
    const former_paths = [`/${word}/`, `/rankings/${word}.html`];
    return addArticle(choice, { tourn_id, body, former_paths });
  },
  editArticle: withArticle(({ owner, oneOf, word, tourn_id }, id) =>
    owner.post('/api/articles', {
      id,
      ...oneOf([
        { title: word() },
        { standfirst: word() },
        { tourn_id },
        { tells_results: true },
        { draft: true },
        { draft: false },
      ]),
    }),
  ),
  articlePicture: withArticle(async ({ owner, picture }, id) =>
    owner.post(`/api/articles/${id}/picture`, await picture()),
  ),
  async timedArticle(choice) {
    const { id } = await addArticle(choice, { publish_at: soon(choice) });
    await choice.untilSent(
      async () => !!(await choice.snapshot()).articles?.some((each: any) => each.id === id),
    );
  },
  trashArticle: withArticle(({ owner }, id) => owner.call('DELETE', `/api/articles/${id}`)),
  restoreArticle: withArticle(async ({ owner }, id) => {
    await owner.call('DELETE', `/api/articles/${id}`);
    await owner.untilLive();
    await owner.post(`/api/article-trash/${id}/restore`);
  }),
  settings: ({ owner, oneOf, word }) =>
    owner.post(
      '/api/site',
      oneOf([
        { name: word() },
        { byline: word() },
        { contact: word() },
        {
          signup_url: `https://example.org/${word()}`,
          social_links: [`https://example.org/${word()}`],
        },
      ]),
    ),
  async look({ owner, oneOf, picture }) {
    await owner.post('/api/site', { accent: oneOf(['#800020', '#ffff00', null]) });
    await owner.post('/api/site/logo', await picture());
    await owner.untilLive();
    if (oneOf([true, false])) await owner.call('DELETE', '/api/site/logo');
  },
  async emailBox({ owner, oneOf, word }) {
    const form_code = `<form action="https://mail.example/${word()}"><input name="email"></form>`;
    await owner.post('/api/site/signup-form', { form_code });
    await owner.untilLive();
    if (oneOf([true, false])) await owner.call('DELETE', '/api/site/signup-form');
  },
  about: async (choice) => choice.owner.post('/api/site', { about: await richText(choice) }),
  pin: ({ owner, oneOf, tourn_id }) =>
    owner.post('/api/site', { pinned_tourn_id: oneOf([tourn_id, null]) }),
  picture: setPicture,
  async pictureDetails({ owner, oneOf, below, word, picture, player, tourn_id, match }) {
    const [path, query] = oneOf([
      [`players/${player}`, `id_name=${player}`],
      [`tournaments/${tourn_id}`, `tourn_id=${tourn_id}`],
      [`matches/${match.id}`, `match_id=${match.id}`],
    ]);
    await owner.post(`/api/${path}/picture`, await picture());
    await owner.untilLive();
    await owner.post(`/api/picture-details?${query}`, {
      caption: word(),
      credit: { author: word(), licence: oneOf(['CC BY 4.0', null]) },
      focus: { x: below(101), y: below(101) },
    });
  },
  async previewPicture({ owner, oneOf, picture, match }) {
    await owner.post(`/api/matches/${match.id}/picture`, await picture());
    await owner.untilLive();
    if (oneOf([true, false])) await owner.call('DELETE', `/api/matches/${match.id}/picture`);
  },
  lead: ({ owner, match, now }) =>
    owner.post('/api/lead', { kind: 'match', id: match.id, until: new Date(now() + DAY_MS) }),
  async endLead(choice) {
    const { owner, now } = choice;
    const { id } = await addArticle(choice);
    await owner.post('/api/lead', { kind: 'article', id, until: new Date(now() + DAY_MS) });
    await owner.untilLive();
    await owner.call('DELETE', '/api/lead');
  },
  removePicture: async (choice) => choice.owner.call('DELETE', await setPicture(choice)),
  async restorePicture(choice) {
    const { owner, oneOf } = choice;
    await owner.call('DELETE', await setPicture(choice));
    await owner.untilLive();
    await owner.post(
      `/api/earlier-pictures/${oneOf<any>(await owner.get('/api/earlier-pictures')).id}/restore`,
    );
  },
};
