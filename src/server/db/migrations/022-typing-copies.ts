export const typingCopies = `
-- The text is JSON. A settled copy keeps its row without one, so a late request cannot revive it.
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
`;
