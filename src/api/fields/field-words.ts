import { ARTICLE_FIELDS } from './article.ts';
import { PLAYER_FIELDS } from './player.ts';
import { TOURNAMENT_FIELDS } from './tournament.ts';
import type { Fields } from './field.ts';
import { MATCH_FIELDS } from './match.ts';

function declaredWords(table: Fields): Record<string, string> {
  const entries = Object.entries(table).flatMap(([name, { label, words }]) =>
    label ? [[name, words ?? `the ${label.toLowerCase()}`] as const] : [],
  );
  return Object.fromEntries(entries);
}

/** What people call each input that they type or choose. A record's fields declare their own. */
const FIELD_WORDS = new Map(
  Object.entries({
    ...declaredWords(MATCH_FIELDS),
    ...declaredWords(PLAYER_FIELDS),
    ...declaredWords(TOURNAMENT_FIELDS),
    ...declaredWords(ARTICLE_FIELDS),
    current_tourn_id: 'the current tournament',
    wins_one: 'the number of wins',
    wins_two: 'the number of losses',
    winner: 'the winner',
    score: 'the score',
    minutes: 'the number of minutes',
    matches: 'the list of matches',
    statements: 'the list of statements',
    evidence: 'the evidence',
    text: 'the text',
    author: 'the photographer',
    caption: 'the caption',
    focus: 'the focal point',
    until: 'the time to lead until',
    licence: 'the licence',
    licence_url: 'the link to the licence',
    search: 'the search',
    photo: 'the photo',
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
    signup_url: 'the sign-up page',
    signup_form: 'the email box',
    form_code: 'the form’s code',
    social_links: 'each social link',
    accent: 'the accent colour',
    about: 'the About text',
    contact: 'the contact text',
    date: 'the day',
    round: 'the round',
    address: 'the address',
  }),
);

/** The words for the innermost part of a path, such as `result.score`, that has any. */
export function wordsFor(field: string): string | undefined {
  return field
    .split('.')
    .map((part) => FIELD_WORDS.get(part))
    .findLast(Boolean);
}
