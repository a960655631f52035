import { LIMITS } from '../limits.ts';
import { namesWith, PUBLIC, type Fields } from './field.ts';

const IN_BIOGRAPHY = { ...PUBLIC, optional: true, within: 'life' } as const;

export const PLAYER_FIELDS = {
  id_name: PUBLIC,
  name: { ...PUBLIC, label: 'Name' },
  gender: { ...PUBLIC, label: 'Gender' },
  country: { ...PUBLIC, label: 'Country' },
  aliases: { ...PUBLIC, label: 'List of aliases', storedAs: 'json' },
  picture: PUBLIC,
  picture_credit: { ...IN_BIOGRAPHY, label: 'Picture’s credit' },
  picture_focus: { ...IN_BIOGRAPHY, label: 'Focal point' },
  born: { ...IN_BIOGRAPHY, label: 'Date of birth' },
  height_cm: { ...IN_BIOGRAPHY, label: 'Height' },
  hand: { ...IN_BIOGRAPHY, label: 'Playing hand' },
  style: {
    ...IN_BIOGRAPHY,
    label: 'Note on style',
    text: 'line',
    max: LIMITS.styleCharacters,
    about: 'A note on how they play, which their previews show',
  },
  wikipedia_url: {
    ...IN_BIOGRAPHY,
    label: 'Wikipedia article',
    words: 'the Wikipedia article',
    text: 'address',
  },
  earlier_records: { ...PUBLIC, storedAs: 'json' },
  former_ids: { ...PUBLIC, optional: true, storedAs: 'json' },
} as const satisfies Fields;

export const PLAYER_TEXTS = namesWith(PLAYER_FIELDS, 'text');
