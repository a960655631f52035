-- As JSON: a preview's picture with its details, and what an article's picture had no column for.
ALTER TABLE matches ADD COLUMN lead_picture TEXT;
ALTER TABLE articles ADD COLUMN picture_terms TEXT;
ALTER TABLE articles ADD COLUMN picture_focus TEXT;
ALTER TABLE earlier_pictures ADD COLUMN match_id INTEGER REFERENCES matches ON DELETE CASCADE;
ALTER TABLE earlier_pictures ADD COLUMN focus TEXT;
CREATE INDEX matches_with_pictures ON matches (id) WHERE lead_picture IS NOT NULL;

-- The piece that the owner has chosen to lead the home page, if any.
CREATE TABLE chosen_lead (
  id         INTEGER PRIMARY KEY CHECK (id = 1),
  article_id INTEGER REFERENCES articles ON DELETE CASCADE,
  match_id   INTEGER REFERENCES matches ON DELETE CASCADE,
  until      TEXT NOT NULL
) STRICT;
INSERT INTO chosen_lead VALUES (1, NULL, 1, '2130-05-01T09:00:00.000Z');
PRAGMA user_version = 36;
