ALTER TABLE matches ADD COLUMN result_entered_at TEXT;
PRAGMA user_version = 31;
