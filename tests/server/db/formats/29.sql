ALTER TABLE articles ADD COLUMN results_unstated INTEGER;
PRAGMA user_version = 29;
