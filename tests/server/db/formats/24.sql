ALTER TABLE site ADD COLUMN id_base TEXT;
UPDATE site SET id_base = 'https://example.org';
PRAGMA user_version = 24;
