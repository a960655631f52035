import type { Changes, Choice } from './choices.ts';

const addPlayer = ({ owner, word }: Choice) =>
  owner.addPlayer({ name: `${word()} New`, gender: 0 });

/** Some of the players in a new order. */
async function saveList(
  { owner, women, someOf, day }: Choice,
  more: object = {},
  ...newcomers: string[]
) {
  const entries = [...newcomers, ...someOf(women, 6)].map((id_name, index) => ({
    id_name,
    rank: 1 + index * 3,
    points: 900 - index * 50,
  }));
  await owner.post('/api/rankings', { draw: 'women', date: day(), entries, ...more });
}

const withList =
  (change: (choice: Choice, list: any) => Promise<unknown>) => async (choice: Choice) => {
    const list = choice.oneOf<any>(await choice.owner.get('/api/rankings'));
    return list ? change(choice, list) : saveList(choice);
  };

export const PLAYER_CHANGES: Changes = {
  player: addPlayer,
  renamePlayer: ({ owner, player, word }) =>
    owner.addPlayer({ id_name: player, name: `${word()} & Co` }),
  biography: ({ owner, player, oneOf, below, word }) =>
    owner.addPlayer({
      id_name: player,
      ...oneOf([
        { height_cm: 150 + below(40) },
        { born: `${1980 + below(15)}-05-0${1 + below(9)}` },
        { hand: oneOf(['left', 'right']), style: word() },
        { country: oneOf(['EGY', 'WAL', 'NZL', null]) },
        { aliases: [word()] },
      ]),
    }),
  async deletePlayer(choice) {
    const { id_name } = await addPlayer(choice);
    await choice.owner.untilLive();
    await choice.owner.call('DELETE', `/api/players/${id_name}`);
  },
  async merge(choice) {
    const { owner, match, player, oneOf } = choice;
    const { id_name: twin } = await addPlayer(choice);
    await owner.addMatch({ id: match.id, id_name_one: twin, result: null });
    await owner.untilLive();
    await owner.post(
      '/api/players/merge',
      oneOf([
        { keep: player, remove: twin },
        { keep: twin, remove: player },
      ]),
    );
  },
  earlierRecord: ({ owner, match: { id_name_one, id_name_two }, below }) =>
    owner.post('/api/players/earlier-record', { id_name_one, id_name_two, wins_one: below(9) }),
  ranking: (choice) => saveList(choice),
  rankedNewcomer: async (choice) => saveList(choice, {}, (await addPlayer(choice)).id_name),
  correctRanking: withList((choice, { draw, date }) =>
    saveList(choice, choice.oneOf([{ date }, { replaces: { draw, date } }])),
  ),
  deleteRanking: withList(({ owner }, { draw, date }) =>
    owner.call('DELETE', `/api/rankings/${draw}/${date}`),
  ),
};
