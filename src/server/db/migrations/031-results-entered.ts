/** A pick's log already knew the moment, so that is kept where there is one. */
export const resultsEntered = `
ALTER TABLE matches ADD COLUMN result_entered_at TEXT;
UPDATE matches SET result_entered_at = pick_log ->> 'result_at'
  WHERE result IS NOT NULL AND pick_log IS NOT NULL;
`;
