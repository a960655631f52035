ALTER TABLE articles ADD COLUMN origin TEXT;
PRAGMA user_version = 35;
