import { DERIVED, namesWith, PUBLIC, type Fields } from './field.ts';

const IN_BILLING = { ...PUBLIC, optional: true, within: 'billing' } as const;

export const TOURNAMENT_FIELDS = {
  tourn_id: DERIVED,
  name: { ...PUBLIC, label: 'Name' },
  city: { ...PUBLIC, label: 'City', text: 'line' },
  country: { ...PUBLIC, label: 'Country', text: 'line' },
  tFormat: { ...PUBLIC, label: 'Format', column: 'format' },
  start_date: { ...PUBLIC, label: 'First day' },
  end_date: { ...PUBLIC, label: 'Last day' },
  time_zone: { ...PUBLIC, label: 'Time zone', text: 'line' },
  place_zones: { ...DERIVED, optional: true },
  draws: { ...PUBLIC, storedAs: 'json' },
  sudden_death: { ...PUBLIC, storedAs: 'flag', blank: false },
  picture: PUBLIC,
  picture_credit: IN_BILLING,
  picture_focus: IN_BILLING,
  source_url: { ...PUBLIC, label: 'Source', text: 'address' },
  watch_url: { ...PUBLIC, label: 'Where to watch', words: 'the place to watch', text: 'address' },
  tier: { ...IN_BILLING, label: 'Tier', text: 'line', about: 'Such as Platinum' },
  level: {
    ...IN_BILLING,
    label: 'Level',
    text: 'line',
    about: 'The owner’s correction of the level that the tier gives',
  },
  draw_tiers: { ...IN_BILLING, label: 'Draws’ tiers', words: 'the draw’s tier' },
  prize_money: {
    ...IN_BILLING,
    label: 'Prize money',
    text: 'line',
    about: 'As typed, with its currency',
  },
  venue: { ...IN_BILLING, label: 'Venue', text: 'line' },
  series: {
    ...IN_BILLING,
    label: 'Series',
    text: 'line',
    about: 'The event’s lasting name, such as British Open',
  },
  inferred_series: { ...DERIVED, optional: true },
  holders: { ...IN_BILLING, label: 'Holders', words: 'the holder' },
  url: DERIVED,
} as const satisfies Fields;

export const TOURNAMENT_TEXTS = namesWith(TOURNAMENT_FIELDS, 'text');
