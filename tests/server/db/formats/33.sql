ALTER TABLE articles ADD COLUMN former_paths TEXT;
CREATE INDEX articles_by_former_paths ON articles (former_paths) WHERE former_paths IS NOT NULL;
PRAGMA user_version = 33;
