/** The last week's results may be still to enter, so they count for themselves. */
const DAY = `date('now', '-7 days')`;

const winsOf = (winner: string, loser: string): string => `(
  SELECT count(*) FROM matches JOIN tournaments USING (tourn_id)
  WHERE ((id_name_one = ${winner} AND id_name_two = ${loser})
      OR (id_name_one = ${loser} AND id_name_two = ${winner}))
    AND result ->> 'winner' = ${winner} AND result ->> 'status' <> 'walkover'
    AND NOT draft AND matches.deleted_at IS NULL AND coalesce(day, end_date) < ${DAY})`;

const [PLAYER, OPPONENT] = ['players.id_name', `(record.value ->> 'opponent')`];

/** Joining an empty string keeps the list as text, as an image holds it. */
const converted = (list: string, idName: string): string => `(
  SELECT json_group_array(json(coalesce(
    (SELECT became FROM whole_records WHERE player = ${idName} AND was = item.value),
    item.value)) ORDER BY item.key)
  FROM json_each(${list}) item) || ''`;

const convertImages = (side: string): string => `
UPDATE import_changes SET ${side} = json_set(${side}, '$.earlier_records',
  ${converted(`${side} ->> 'earlier_records'`, 'import_changes.key')})
WHERE kind = 'players' AND ${side} ->> 'earlier_records' <> '[]';`;

/**
 * Each record gains the total that readers see. An image gains it only for a record that still
 * stands, since the meetings that went with any other cannot be counted now.
 */
export const wholeRecords = `
CREATE TEMP TABLE whole_records AS
SELECT ${PLAYER} AS player, record.value AS was, json_set(record.value, '$.whole', json_object(
  'wins', (record.value ->> 'wins') + ${winsOf(PLAYER, OPPONENT)},
  'losses', (record.value ->> 'losses') + ${winsOf(OPPONENT, PLAYER)},
  'before', ${DAY})) AS became
FROM players, json_each(earlier_records) record;

UPDATE players SET earlier_records = ${converted('earlier_records', PLAYER)}
WHERE earlier_records <> '[]';
${convertImages('earlier')}
${convertImages('later')}
DROP TABLE whole_records;
`;
