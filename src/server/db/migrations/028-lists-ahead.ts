export const listsAhead = `
-- The date of the first ranking list whose day has not come. The server keeps it up to date.
ALTER TABLE site ADD COLUMN lists_ahead_from TEXT;
`;
