ALTER TABLE owner ADD COLUMN replaced_setting_hash TEXT;
UPDATE owner SET replaced_setting_hash = 'another-placeholder-hash';
PRAGMA user_version = 25;
