-- The pictures that a player, a tournament or an article has had. The credit is JSON.
CREATE TABLE earlier_pictures (
  id          INTEGER PRIMARY KEY AUTOINCREMENT,
  id_name     TEXT REFERENCES players ON DELETE CASCADE,
  tourn_id    INTEGER REFERENCES tournaments ON DELETE CASCADE,
  article_id  INTEGER REFERENCES articles ON DELETE CASCADE,
  picture     TEXT NOT NULL,
  caption     TEXT,
  credit      TEXT NOT NULL,
  replaced_at TEXT NOT NULL
) STRICT;
INSERT INTO earlier_pictures VALUES (1, NULL, 1, NULL, '0123456789abcdef0123', NULL, 'null', '2030-05-01T09:00:00.000Z');
PRAGMA user_version = 23;
