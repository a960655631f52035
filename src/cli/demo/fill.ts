import { setImmediate as nextTurn } from 'node:timers/promises';
import { createClient } from '../../api/client.ts';
import type { MatchWithChance } from '../../api/records/match.ts';
import { openStore } from '../../server/db/open-store.ts';
import type { Settings } from '../../server/host/settings.ts';
import { ownerApi } from '../owner-call.ts';
import { morningAt } from './morning.ts';
import { LAST_DAY, Season, type DemoEvent } from './season.ts';
import { describeSite, writeArticle, writePreview, writeReport } from './writing.ts';

const EARLIER: DemoEvent[] = [
  { name: 'Quay Open', tier: 'Gold', start: -373 },
  { name: 'Hill Classic', tier: 'Silver', start: -240 },
  { name: 'Lake Masters', tier: 'Platinum', start: -150 },
  { name: 'Park Open', tier: 'Bronze', start: -80 },
  { name: 'River Cup', tier: 'Gold', start: -25 },
];
/** The owner has been making picks for this many days. */
const PICKING_FOR = 200;
const CURRENT: DemoEvent = { name: 'Quay Open', tier: 'Gold', start: -2 };
const PICKED_TODAY = 5;

async function openAndPlay(season: Season, event: DemoEvent): Promise<number> {
  const name = `${event.name} ${season.date(event.start + LAST_DAY).slice(0, 4)}`;
  const id = await season.open({ ...event, name });
  for (let day = event.start; day < 0 && day <= event.start + LAST_DAY; day++) {
    const fixtures = await season.schedule(id, day);
    if (day > -PICKING_FOR) await season.pick(fixtures);
    await season.play(fixtures, day);
  }
  return id;
}

/** The women's match that the model finds hardest to call. */
const closest = (matches: MatchWithChance[]): MatchWithChance =>
  matches
    .filter(({ draw }) => draw === 'women')
    .sort((a, b) => Math.abs(a.chance_one - 0.5) - Math.abs(b.chance_one - 0.5))[0]!;

/** Fills a new data folder up to the morning of the quarter-finals, and gives their results. */
export async function fillDemo(
  settings: Settings,
  now: Date,
  signal?: AbortSignal,
): Promise<string> {
  // A pick counts only if it came before its match, so the season is lived through in order.
  let moment = now;
  const store = openStore({ dataDir: settings.dataDir, clock: () => moment });
  try {
    const send = await ownerApi(store, settings);
    const call = createClient({
      base: '',
      async fetch(path, init) {
        await nextTurn(undefined, { signal });
        return send(path, init);
      },
    });
    const season = new Season(call, morningAt(now), (next) => (moment = next));
    season.goTo(EARLIER[0]!.start - 3, 12);
    await describeSite(call);
    await season.addPlayers();
    for (const event of EARLIER) await openAndPlay(season, event);
    const current = await openAndPlay(season, CURRENT);

    const played = await call('getMatches', { params: { tournamentId: current } });
    const yesterday = played.filter(({ date_time }) => date_time.startsWith(season.date(-1)));
    await writeReport(call, closest(yesterday));

    const today = await season.schedule(current, 0);
    await season.pick(today.slice(0, PICKED_TODAY));
    moment = now;
    await writePreview(call, closest(today));
    await writeArticle(call, today[0]!);
    return season.printResults(today);
  } finally {
    await store.exclusive(() => undefined);
    store.close();
  }
}
