/**
 * A log without `result_at` had one moment, `frozen_at`, for the result's first entry or a start
 * that had passed. A start falls on a whole second, and the clock's readings almost never do.
 */
const converted = (log: string): string => `json_insert(json_remove(${log}, '$.frozen_at'),
  '$.result_at', CASE
    WHEN ${log} ->> 'frozen_at' NOT GLOB '*.000Z' OR EXISTS (
      SELECT 1 FROM json_each(${log}, '$.changes') WHERE value ->> 'at' = ${log} ->> 'frozen_at')
    THEN ${log} ->> 'frozen_at' END)`;

/** An image holds the log as text, and joining an empty string keeps it from being read as JSON. */
const convertImages = (side: string): string => `
UPDATE import_changes
SET ${side} = json_set(${side}, '$.pick_log', ${converted(`(${side} ->> 'pick_log')`)} || '')
WHERE kind = 'match' AND ${side} ->> 'pick_log' IS NOT NULL;`;

export const resultEntry = `
UPDATE matches SET pick_log = ${converted('pick_log')} WHERE pick_log IS NOT NULL;
${convertImages('earlier')}
${convertImages('later')}
`;
