ALTER TABLE site ADD COLUMN signup_form TEXT;
PRAGMA user_version = 38;
