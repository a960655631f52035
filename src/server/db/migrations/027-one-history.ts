/** Joining an empty string keeps a cell of JSON as text, as its column holds it. */
const cell = (image: string, key: string): string =>
  `'${key}', nullif(${image} -> '${key}', 'null') || ''`;
const plain = (image: string, keys: string): string =>
  keys
    .split(' ')
    .map((key) => `'${key}', ${image} ->> '${key}'`)
    .join();
/** The fields that share one column. */
const rest = (image: string, keys: string): string =>
  `nullif(json_remove(${image}, '$.${keys.split(' ').join("', '$.")}'), '{}') || ''`;

const PLAYER = 'id_name name gender country picture';
const TOURNAMENT =
  'name city country start_date end_date time_zone sudden_death picture source_url watch_url';
const NUMBER = 'CAST(key AS INTEGER)';

/** An image was a record as the API gives it, and becomes the row of its table. */
function convert(kind: string, table: string, key: string, row: (image: string) => string): string {
  const side = (image: string): string =>
    `iif(${image} IS NULL, NULL, json_patch('{}', ${row(image)}))`;
  return `UPDATE import_changes
    SET kind = '${table}', key = ${key}, earlier = ${side('earlier')}, later = ${side('later')}
    WHERE kind = '${kind}';`;
}

const inferred = (image: string): string => `(
  SELECT json_object('tourn_id', CAST(c.key AS INTEGER), 'fact', value, 'value',
    coalesce(${image} ->> iif(value IN ('men', 'women'), '$.draws.' || value || '.format', value), ''))
  FROM json_each(${image}, '$.inferred') WHERE value = fact)`;

export const oneHistory = `
ALTER TABLE imports ADD COLUMN kind TEXT NOT NULL DEFAULT 'import';

WITH facts (fact) AS (VALUES ('start_date'), ('end_date'), ('tFormat'), ('men'), ('women'))
INSERT INTO import_changes SELECT * FROM (
  SELECT import_id, 'inferred_facts', json_array(CAST(c.key AS INTEGER), fact),
    ${inferred('c.earlier')} AS was, ${inferred('c.later')} AS became
  FROM import_changes c, facts WHERE kind = 'tournament')
WHERE was IS NOT became;

UPDATE import_changes SET kind = 'old' WHERE kind = 'statements';
INSERT INTO import_changes
SELECT import_id, 'statements', s.value ->> 'id', NULL,
  json_object('match_id', CAST(c.key AS INTEGER), 'position', s.key,
    ${plain('s.value', 'id text subject')}, ${cell('s.value', 'evidence')})
FROM import_changes c, json_each(later, '$.statements') s
WHERE kind = 'old'
  AND s.value ->> 'id' NOT IN (SELECT value ->> 'id' FROM json_each(earlier, '$.statements'));
INSERT INTO import_changes
SELECT import_id, 'hidden_facts', json_array(CAST(c.key AS INTEGER), h.value), NULL,
  json_object('match_id', CAST(c.key AS INTEGER), 'key', h.value)
FROM import_changes c, json_each(later, '$.hidden') h
WHERE kind = 'old' AND h.value NOT IN (SELECT value FROM json_each(earlier, '$.hidden'));
DELETE FROM import_changes WHERE kind = 'old';

${convert('match', 'matches', NUMBER, (image) => `json_set(${image}, '$.id', ${NUMBER})`)}
${convert('ranking', 'rankings', 'key', (image) => `json_object('key', key, 'entries', ${image})`)}
${convert(
  'player',
  'players',
  'key',
  (image) => `json_object(${plain(image, PLAYER)}, ${cell(image, 'aliases')},
    ${cell(image, 'earlier_records')}, ${cell(image, 'former_ids')},
    'life', ${rest(image, `${PLAYER} aliases earlier_records former_ids`)})`,
)}
${convert(
  'tournament',
  'tournaments',
  NUMBER,
  (image) => `json_object('tourn_id', ${NUMBER}, ${plain(image, TOURNAMENT)},
    'format', ${image} ->> 'tFormat', ${cell(image, 'draws')},
    'billing', ${rest(image, `${TOURNAMENT} tFormat draws inferred`)})`,
)}
`;
