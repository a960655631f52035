import type { Fields } from './field.ts';
import { MATCH_FIELDS } from './match.ts';

function declaredWords(table: Fields): Record<string, string> {
  const entries = Object.entries(table).flatMap(([name, { label, words }]) =>
    label ? [[name, words ?? `the ${label.toLowerCase()}`] as const] : [],
  );
  return Object.fromEntries(entries);
}

/** What people call each input that they type or choose, by the API's name for it. */
const FIELD_WORDS = new Map(
  Object.entries({
    ...declaredWords(MATCH_FIELDS),
    current_tourn_id: 'the current tournament',
    wins_one: 'the number of wins',
    wins_two: 'the number of losses',
    title: 'the headline',
    standfirst: 'the standfirst',
    body: 'the text',
    picture_caption: 'the picture’s caption',
    winner: 'the winner',
    score: 'the score',
    minutes: 'the number of minutes',
    matches: 'the list of matches',
    statements: 'the list of statements',
    evidence: 'the evidence',
    text: 'the text',
    name: 'the name',
    gender: 'the gender',
    country: 'the country',
    aliases: 'the list of aliases',
    born: 'the date of birth',
    height_cm: 'the height',
    hand: 'the playing hand',
    style: 'the note on style',
    wikipedia_url: 'the Wikipedia article',
    picture_credit: 'the picture’s credit',
    author: 'the photographer',
    licence: 'the licence',
    licence_url: 'the link to the licence',
    search: 'the search',
    photo: 'the photo',
    city: 'the city',
    start_date: 'the first day',
    end_date: 'the last day',
    time_zone: 'the time zone',
    tFormat: 'the format',
    format: 'the format',
    best_of: 'the number of games',
    places: 'the list of places',
    groups: 'the list of groups',
    players: 'the list of players',
    entries: 'the list of players',
    rank: 'the rank',
    points: 'the number of points',
    password: 'the password',
    keep: 'the player to keep',
    byline: 'the byline',
    signup_url: 'the sign-up page',
    social_links: 'each social link',
    about: 'the About text',
    contact: 'the contact text',
    date: 'the day',
    round: 'the round',
    address: 'the address',
    tier: 'the tier',
    prize_money: 'the prize money',
    venue: 'the venue',
    holders: 'the holder',
    watch_url: 'the place to watch',
  }),
);

/** The words for the innermost part of a path, such as `result.score`, that has any. */
export function wordsFor(field: string): string | undefined {
  return field
    .split('.')
    .map((part) => FIELD_WORDS.get(part))
    .findLast(Boolean);
}
