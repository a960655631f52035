import {
  headingOf,
  MATCH_TEXTS,
  matchField,
  type MatchHeading,
} from '../../../api/fields/match.ts';

const ONE = ['player_one', 'player_1', 'player_a', 'p1', 'home', 'first_player', 'one', '1', 'a'];
const TWO = ['player_two', 'player_2', 'player_b', 'p2', 'away', 'second_player', 'two', '2', 'b'];
const WINNER = ['winner', 'winners', 'winning', 'w'];
const LOSER = ['loser', 'losers', 'losing', 'opponent', 'l'];
const SEED = ['seed', 'seeding'];
const RANK = ['rank', 'ranking', 'world_ranking'];
const GAMES_WON = ['games', 'games_won', 'sets', 'score'];
const COUNTRY = ['country', 'nationality', 'nation', 'nat'];

/** "Winner seed" and "Seed (winner)" alike. */
function ofPlayer(players: string[], facts: string[]): string[] {
  return players.flatMap((player) => facts.flatMap((fact) => [player + fact, fact + player]));
}

const words = (text: string): string[] => text.split(' ');

export const GAME_NUMBERS = [1, 2, 3, 4, 5] as const;
type GameColumn = `game_${(typeof GAME_NUMBERS)[number]}${'' | '_one' | '_two'}`;

const GAME_COLUMNS = Object.fromEntries(
  GAME_NUMBERS.flatMap((n) => {
    const game = [`game${n}`, `g${n}`, `set${n}`, `game${n}_score`, `game${n}_points`];
    return [
      [`game_${n}`, game],
      [`game_${n}_one`, [...ofPlayer([...ONE, ...WINNER], game), `w${n}`]],
      [`game_${n}_two`, [...ofPlayer([...TWO, ...LOSER], game), `l${n}`]],
    ];
  }),
) as Record<GameColumn, string[]>;

const TEXT_COLUMNS = Object.fromEntries(
  MATCH_TEXTS.map((name) => [headingOf(name), [...(matchField(name).otherHeadings ?? [])]]),
) as Record<MatchHeading, string[]>;

/** Each column that import reads, with its other names. Of two in one header, the earlier wins. */
export const OTHER_NAMES = {
  tournament: words(
    'tournament_name event event_name competition tourney tourney_name tourn_name event_title name_of_tournament',
  ),
  tourn_id: ['tournament_id'],
  city: words('town host_city location'),
  country: words('host_country nationality nation country_code'),
  time_zone: words('zone tz'),
  draw_size: words('tFormat format size'),
  start_date: words('start_day first_day starts start from begins'),
  end_date: words('end_day last_day finish_date ends end to until'),
  tier: words('tournament_tier event_tier tour_level tourney_level event_level level'),
  mens_tier: words('men_tier tier_men'),
  womens_tier: words('women_tier tier_women'),
  prize_money: words('prize_fund total_prize_money prize purse'),
  tournament_venue: words('event_venue arena'),
  series: words('series_name event_series'),
  best_of: ['best_of_note'],
  groups: ['groups_note'],
  draw: words('draw_name division category section'),
  round: words('rndName round_name rnd rd stage phase'),
  date: words(
    'match_date date_time date_played played_on date_of_match date_of_play match_day day when',
  ),
  time: words('start_time match_time local_time time_of_match'),
  schedule: [],
  winner: words('winner_name won_by winning_player match_winner victor won'),
  winner_seed: ofPlayer(WINNER, SEED),
  winner_rank: ofPlayer(WINNER, RANK),
  winner_country: ofPlayer(WINNER, COUNTRY),
  loser: words('loser_name losing_player lost_by runner_up defeated beaten lost'),
  loser_seed: ofPlayer(LOSER, SEED),
  loser_rank: ofPlayer(LOSER, RANK),
  loser_country: ofPlayer(LOSER, COUNTRY),
  player_one: [...ONE.slice(0, -3), 'home_player', ...ofPlayer(ONE, ['name'])],
  seed_one: ofPlayer(ONE, SEED),
  rank_one: ofPlayer(ONE, RANK),
  country_one: ofPlayer(ONE, COUNTRY),
  id_name_one: [],
  player_two: [...TWO.slice(0, -3), 'away_player', ...ofPlayer(TWO, ['name'])],
  seed_two: ofPlayer(TWO, SEED),
  rank_two: ofPlayer(TWO, RANK),
  country_two: ofPlayer(TWO, COUNTRY),
  id_name_two: [],
  opponent: words('opponent_name against versus vs'),
  match: words('fixture matchup players'),
  result: words('results match_result w/l'),
  score: words('scores game_scores scoreline final_score match_score points games'),
  ...GAME_COLUMNS,
  games_one: ofPlayer([...ONE, ...WINNER], GAMES_WON),
  games_two: ofPlayer([...TWO, ...LOSER], GAMES_WON),
  minutes: words('mins min duration match_duration length match_length'),
  status: words('match_status outcome'),
  ...TEXT_COLUMNS,
  summary_continued: [],
  draft: [],
  publish_at: [],
  name: words('player player_name full_name'),
  gender: ['sex'],
  aliases: words('alias other_names'),
  born: words('date_of_birth dob d.o.b. birth_date birthday date_born'),
  height: words('height_cm height_m ht'),
  hand: words('plays handedness playing_hand handed'),
  style: words('playing_style style_note note_on_style style_of_play'),
  wikipedia_url: ['wikipedia'],
  id_name: [],
  match_id: [],
  export_details: [],
} satisfies Record<string, string[]>;

export type Column = keyof typeof OTHER_NAMES;
