import type { ResultRecord } from '../../src/api/records/match.ts';
import type { PlayerRecord } from '../../src/api/records/player.ts';
import type { SiteRecord } from '../../src/api/records/site.ts';
import type { Snapshot, SnapshotMatch } from '../../src/api/records/snapshot.ts';
import { toArchive } from '../../src/api/to-model.ts';
import type { TournamentRecord } from '../../src/api/records/tournament.ts';
import { toSite } from '../../src/views/site.ts';

/* Placeholder players go by their first names: `ann` is Ann One, `bea` is Bea Two. */
const NAMES = ['Ann One', 'Bea Two', 'Cat Three', 'Dee Four', 'Eve Five', 'Fay Six'];
const idOf = (name: string) => name.replace(/ .*/, '').toLowerCase();
const nameOf = (id: string) => NAMES.find((name) => idOf(name) === id) ?? id;

export const SCORES = {
  '2-0': '11-5, 11-5',
  '2-1': '11-5, 5-11, 11-5',
  '3-0': '11-5, 11-5, 11-5',
  '3-1': '11-8, 9-11, 11-4, 11-6',
};

export function player(id: string, more: Partial<PlayerRecord> = {}): PlayerRecord {
  return {
    id_name: id,
    name: nameOf(id),
    gender: 0,
    country: null,
    aliases: [],
    picture: null,
    earlier_records: [],
    ...more,
  };
}

/** A draw of eight that ends on 10 June, in 2021 for id 1, 2022 for id 2 and so on. */
export function tournament(id: number, more: Partial<TournamentRecord> = {}): TournamentRecord {
  return {
    ...{ tourn_id: id, name: `Open ${id}`, city: null, country: null, tFormat: '8' },
    ...{ start_date: null, end_date: `${2020 + id}-06-10`, time_zone: null, draws: {} },
    ...{ sudden_death: false, picture: null, source_url: null, watch_url: null, url: '' },
    ...more,
  };
}

export type MatchSketch = Partial<SnapshotMatch> &
  Pick<SnapshotMatch, 'rndName' | 'id_name_one' | 'id_name_two'>;

/** A match still to be played, in tournament 1 unless told otherwise. */
export function fixture(
  round: string,
  one: string,
  two: string,
  more: Partial<SnapshotMatch> = {},
): MatchSketch {
  return { rndName: round, id_name_one: one, id_name_two: two, ...more };
}

/** A win, 3-0 unless told otherwise. The players are stored by name, whoever won. */
export function win(
  round: string,
  winner: string,
  loser: string,
  more: Partial<SnapshotMatch & ResultRecord> = {},
): MatchSketch {
  const {
    status = 'played',
    minutes = null,
    score = status === 'played' ? SCORES['3-0'] : '',
    ...rest
  } = more;
  const [one, two] = winner < loser ? [winner, loser] : [loser, winner];
  return fixture(round, one, two, { result: { winner, status, score, minutes }, ...rest });
}

function matchRecord(sketch: MatchSketch, id: number, event: TournamentRecord): SnapshotMatch {
  return {
    ...{ id, tourn_id: event.tourn_id, draw: 'women', version: 1, url: '', source_url: null },
    ...{ name_one: nameOf(sketch.id_name_one), name_two: nameOf(sketch.id_name_two) },
    ...{ seed_one: null, seed_two: null, rank_one: null, rank_two: null },
    ...{ country_one: null, country_two: null, schedule: 'scheduled', court: null, result: null },
    date_time: `${event.end_date} 00:00:00`,
    date_known: sketch.date_time ? 'time' : 'event',
    ...{ predictionString: '', pick: null, pick_log: null, statements: [], hidden_facts: [] },
    ...{ summary: '', summaryExists: sketch.summary ? 1 : 0, written_at: null },
    ...{ draft: false, publish_at: null, from_draw: false, headline: '' },
    ...{ standfirst: '', report: '', video_url: null },
    ...sketch,
  };
}

export interface Setting {
  players?: PlayerRecord[];
  tournaments?: TournamentRecord[];
  rankings?: Snapshot['rankings'];
  /** Today's date at each fresh tournament, by its id. */
  venue_days?: Record<number, string>;
  site?: Partial<SiteRecord>;
}

/** Numbers the matches from 1, and supplies each player and tournament that the setting lacks. */
export function snapshotOf(sketches: MatchSketch[], setting: Setting = {}): Snapshot {
  const players = new Map(setting.players?.map((each) => [each.id_name, each]));
  const tournaments = new Map(setting.tournaments?.map((each) => [each.tourn_id, each]));
  const matches = sketches.map((sketch, index) => {
    const { tourn_id = 1, id_name_one, id_name_two } = sketch;
    const event = tournaments.get(tourn_id) ?? tournament(tourn_id);
    tournaments.set(tourn_id, event);
    for (const id of [id_name_one, id_name_two]) players.set(id, players.get(id) ?? player(id));
    return matchRecord(sketch, index + 1, event);
  });
  return {
    revision: 1,
    since: null,
    site: {
      name: 'Previews',
      byline: '',
      about: '',
      contact: '',
      signup_url: null,
      social_links: [],
      current_tourn_id: 1,
      ...setting.site,
    },
    players: [...players.values()],
    tournaments: [...tournaments.values()],
    matches,
    rankings: setting.rankings ?? [],
    withdrawn_picks: 0,
    venue_days: setting.venue_days ?? {},
    removed: { players: [], tournaments: [], matches: [] },
  };
}

export const archiveOf = (sketches: MatchSketch[], setting?: Setting) =>
  toArchive(snapshotOf(sketches, setting));

export const siteOf = (sketches: MatchSketch[], setting?: Setting) =>
  toSite(snapshotOf(sketches, setting));

/** The archive, and the last match listed: the one that a test is about. */
export function lastMatchOf(sketches: MatchSketch[], setting?: Setting) {
  const archive = archiveOf(sketches, setting);
  const match = archive.matches.get(sketches.at(-1)?.id ?? sketches.length);
  if (!match) throw new Error('List at least one match.');
  return { archive, match };
}
