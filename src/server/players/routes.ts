import type { Appearances, PlayerCheck, PlayerRecord } from '../../api/records/player.ts';
import { hasPage } from '../../squash/players/entries.ts';
import { headToHead } from '../../squash/players/head-to-head.ts';
import { compareText } from '../../squash/match.ts';
import { NameResolver } from '../../squash/players/name-resolver.ts';
import { answerSaved, type Handlers } from '../http/handler.ts';
import type { Services } from '../services.ts';
import { deletePlayer, playerAt } from './delete.ts';
import { playersForVisitors } from '../snapshot/for-visitors.ts';
import { mergePlayers } from './merge.ts';
import { saveEarlierRecord, savePlayerOnce } from './save.ts';
import { careerOf, splitPlayer } from './split.ts';
import { trueRecord, withPresentRecords } from './true-record.ts';

const STATUSES = { found: 'found', doubtful: 'ambiguous', new: 'unknown' } as const;

function checkPlayers(
  { store, published }: Services,
  textOne: string,
  textTwo: string,
  isOwner: boolean,
): PlayerCheck {
  const archive = published.archive();
  const hidden = isOwner ? new Set() : store.listings.hidden();
  const listed = [...archive.players.values()].filter(({ id }) => !hidden.has(id));
  const names = new NameResolver(listed, ({ id }) => id);
  const search = (text: string): PlayerCheck['playerOne'] => {
    const { status, candidates } = names.resolve(text);
    const records = candidates
      .flatMap(({ id }) => store.players.get(id) ?? [])
      .map((player) => withPresentRecords(player, () => archive));
    return {
      status: STATUSES[status],
      candidates: isOwner ? records : playersForVisitors(store, records),
    };
  };
  const [playerOne, playerTwo] = [search(textOne), search(textTwo)];
  const [one, two] = [playerOne, playerTwo].map(({ status, candidates }) =>
    status === 'found' ? candidates[0] : undefined,
  );
  if (!one || !two) return { playerOne, playerTwo, headToHead: null };

  const { winsOne, winsTwo, meetings, walkovers, earlier } = headToHead(
    archive,
    one.id_name,
    two.id_name,
  );
  return {
    playerOne,
    playerTwo,
    headToHead: {
      wins_one: winsOne,
      wins_two: winsTwo,
      matches: meetings.map(({ id }) => id),
      ...(earlier && { earlier: { wins_one: earlier.winsOne, wins_two: earlier.winsTwo } }),
      walkovers: walkovers.map(({ id }) => id),
    },
  };
}

function appearancesOf({ store, published }: Services, idName: string): Appearances {
  const matches = store.matches.ofPlayer(playerAt(store, idName).id_name);
  const men = matches.filter(({ draw }) => draw === 'men').length;
  const latest = matches.sort((a, b) => compareText(a.date_time, b.date_time)).at(-1);
  return {
    men,
    women: matches.length - men,
    latest_tourn_id: latest?.tourn_id ?? null,
    has_page: hasPage(published.archive(), idName),
  };
}

export function playerHandlers(services: Services): Handlers<'players'> {
  const { store } = services;
  const present = (player: PlayerRecord): PlayerRecord =>
    withPresentRecords(player, () => services.published.archive());
  return {
    getPlayers({ isOwner }) {
      const players = store.players.all().map(present);
      return isOwner ? players : playersForVisitors(store, players);
    },
    savePlayer: async ({ input, c }) =>
      answerSaved(c, await store.write(() => savePlayerOnce(store, input))),
    async deletePlayer({ params: { id_name } }) {
      await store.write(() => deletePlayer(store, id_name));
      return { id_name, deleted: true };
    },
    async getAppearances({ params }) {
      await services.published.ready();
      return appearancesOf(services, params.id_name);
    },
    mergePlayers: ({ input }) => store.write(() => mergePlayers(store, input, services.siteUrl())),
    getCareer: ({ params }) => careerOf(store, params.id_name),
    splitPlayer: ({ params, input }) =>
      store.write(() => splitPlayer(store, params.id_name, input, services.siteUrl())),
    saveEarlierRecord: ({ input }) => {
      const isWhole = input.includes_archive && !input.remove;
      const earlier = isWhole ? trueRecord(store, services.published.archive(), input) : input;
      return store.write(() => saveEarlierRecord(store, earlier));
    },
    checkPlayers: ({ params, isOwner }) =>
      checkPlayers(services, params.playerOne, params.playerTwo, isOwner),
  };
}
