export const privateLinks = `
-- A draft's private link. It has no foreign key, so that it never keeps an import from being undone.
CREATE TABLE private_links (
  token TEXT PRIMARY KEY,
  kind  TEXT NOT NULL,
  id    INTEGER NOT NULL,
  UNIQUE (kind, id)
) STRICT;
CREATE TRIGGER linked_match_trashed AFTER UPDATE OF deleted_at ON matches
  WHEN new.deleted_at IS NOT NULL
  BEGIN DELETE FROM private_links WHERE kind = 'match' AND id = old.id; END;
CREATE TRIGGER linked_match_removed AFTER DELETE ON matches
  BEGIN DELETE FROM private_links WHERE kind = 'match' AND id = old.id; END;
CREATE TRIGGER linked_article_trashed AFTER UPDATE OF deleted_at ON articles
  WHEN new.deleted_at IS NOT NULL
  BEGIN DELETE FROM private_links WHERE kind = 'article' AND id = old.id; END;
CREATE TRIGGER linked_article_removed AFTER DELETE ON articles
  BEGIN DELETE FROM private_links WHERE kind = 'article' AND id = old.id; END;
`;
