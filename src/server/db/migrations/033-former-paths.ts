/** The index spares a search for a path the reading of every article's text. */
export const formerPaths = `
ALTER TABLE articles ADD COLUMN former_paths TEXT;
CREATE INDEX articles_by_former_paths ON articles (former_paths) WHERE former_paths IS NOT NULL;
`;
