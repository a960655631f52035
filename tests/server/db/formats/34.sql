ALTER TABLE site ADD COLUMN accent TEXT;
ALTER TABLE site ADD COLUMN logo TEXT;
UPDATE site SET accent = '#800020';
PRAGMA user_version = 34;
