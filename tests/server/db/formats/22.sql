CREATE TABLE typing_copies (
  id          TEXT PRIMARY KEY,
  key         TEXT NOT NULL,
  serial      INTEGER NOT NULL,
  text        TEXT,
  from_id     TEXT,
  from_serial INTEGER,
  kept_at     TEXT NOT NULL
) STRICT;
CREATE INDEX typing_copies_unsettled ON typing_copies (kept_at) WHERE text IS NOT NULL;
INSERT INTO typing_copies VALUES ('1-2-3-4','desk:paste',3,'{"text":"Ann One v Bea Two"}',NULL,NULL,'2030-05-01T09:00:00.000Z');
PRAGMA user_version = 22;
