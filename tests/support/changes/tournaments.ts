import { SCORES, type Changes, type Choice } from './choices.ts';

/** Half of them have no first day. */
function addTournament({ owner, word, day, oneOf }: Choice, more: object = {}) {
  const [first, end_date] = [day(), day()].sort();
  const start_date = oneOf([first, null]);
  return owner.addTournament({
    name: `${word()} Cup`,
    tFormat: '8',
    start_date,
    end_date,
    ...more,
  });
}

/** A new tournament's draw of eight places, whose top seed is a newcomer with a bye. */
async function storeDraw(choice: Choice) {
  const { owner, word, women, someOf, oneOf } = choice;
  const { tourn_id } = await addTournament(choice);
  const { id_name } = await owner.addPlayer({ name: `${word()} Seed`, gender: 0 });
  const others = someOf(women, oneOf([5, 6, 6])).map((id_name) => ({ id_name }));
  const places: unknown[] = [{ id_name, seed: '1' }, 'bye', ...others];
  while (places.length < 8) places.push(null);
  await owner.post('/api/draws', { tourn_id, draw: 'women', places });
  await owner.untilLive();
  return { tourn_id, id_name, places };
}

/** Gives results to the fixtures that draws and groups made, or corrects them. */
async function play({ owner, oneOf }: Choice, matches: any[]) {
  for (const { id, id_name_one, id_name_two } of matches) {
    const winner = oneOf([id_name_one, id_name_two]);
    await owner.addMatch({ id, result: { winner, score: oneOf(SCORES) } });
  }
}

const withDrawn =
  (change: (choice: Choice, match: any) => Promise<unknown>) => (choice: Choice) => {
    const match = choice.oneOf(choice.matches.filter(({ from_draw }) => from_draw));
    return match ? change(choice, match) : storeDraw(choice);
  };

const edit = (fields: (choice: Choice) => object) => (choice: Choice) =>
  choice.owner.addTournament({ tourn_id: choice.tourn_id, ...fields(choice) });

export const TOURNAMENT_CHANGES: Changes = {
  tournament: (choice) => addTournament(choice),
  renameTournament: edit(({ word }) => ({ name: `${word()} Open` })),
  billing: edit(({ oneOf, word }) =>
    oneOf([
      { venue: word() },
      { city: word(), country: 'Wales' },
      { tier: 'Platinum', prize_money: word() },
      { tier: oneOf(['Challenger 5', null]), level: oneOf(['Gold', null]) },
      { draw_tiers: { women: oneOf(['Diamond', null]) } },
      { holders: { women: 'Ann One' } },
      { watch_url: `https://example.org/${word()}` },
    ]),
  ),
  series: edit(({ oneOf }) => ({ series: oneOf(['Quay Cup', 'Quay Cup', null]) })),
  edition: (choice) => addTournament(choice, { name: `${choice.word()} Quay Cup` }),
  rules: edit(({ oneOf }) =>
    oneOf([
      { tFormat: oneOf(['8', '16', '32']) },
      { sudden_death: true },
      { draws: { women: { best_of: { Final: 3 } } } },
    ]),
  ),
  redate: edit(({ oneOf, day }) =>
    oneOf([{ start_date: day() }, { start_date: null, end_date: day() }]),
  ),
  zone: edit(({ oneOf }) => ({
    time_zone: oneOf(['Pacific/Auckland', 'America/Los_Angeles', null]),
  })),
  async deleteTournament(choice) {
    const { tourn_id } = await addTournament(choice);
    await choice.owner.untilLive();
    await choice.owner.call('DELETE', `/api/tournaments/${tourn_id}`);
  },
  draw: storeDraw,
  drawResult: withDrawn((choice, match) => play(choice, [match])),
  drawRound: withDrawn((choice, { tourn_id }) => {
    const fixtures = choice.matches.filter((match) => match.tourn_id === tourn_id && !match.result);
    return fixtures.length > 0 ? play(choice, fixtures) : storeDraw(choice);
  }),
  async redraw(choice) {
    const { tourn_id, places } = await storeDraw(choice);
    await choice.owner.post('/api/draws', { tourn_id, draw: 'women', places: places.toReversed() });
  },
  /* Previews name a player with a bye, who has no match of her own. */
  async renameRestedSeed(choice) {
    const { id_name } = await storeDraw(choice);
    await choice.owner.addPlayer({ id_name, name: `${choice.word()} Rested` });
  },
  adoptDraw: ({ owner, match }) => owner.post(`/api/draws/${match.tourn_id}/${match.draw}/adopt`),
  removeDraw: withDrawn(({ owner }, { tourn_id, draw }) =>
    owner.call('DELETE', `/api/draws/${tourn_id}/${draw}`),
  ),
  async groups(choice) {
    const { owner, someOf, women, oneOf, word } = choice;
    const field = someOf(women, 8);
    while (field.length < 8)
      field.push((await owner.addPlayer({ name: `${word()} Boxed`, gender: 0 })).id_name);
    const groups = ['A', 'B'].map((name) => ({ name, players: field.splice(0, 4) }));
    const { tourn_id } = await addTournament(choice, {
      tFormat: '508',
      draws: { women: { groups } },
    });
    await owner.untilLive();
    await owner.post(`/api/draws/${tourn_id}/women/fixtures`);
    await owner.untilLive();
    await play(
      choice,
      someOf(await owner.get(`/api/service.php/getMatches/${tourn_id}`), oneOf([3, 12])),
    );
  },
};
