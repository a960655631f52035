export const unstatedResults = `
ALTER TABLE articles ADD COLUMN results_unstated INTEGER;
UPDATE articles SET results_unstated = 1 WHERE published_at IS NULL AND NOT tells_results;
`;
