ALTER TABLE site ADD COLUMN lists_ahead_from TEXT;
PRAGMA user_version = 28;
