export const archiveId = `
CREATE TABLE identity (id INTEGER PRIMARY KEY CHECK (id = 1), archive_id TEXT NOT NULL) STRICT;
INSERT INTO identity VALUES (1, lower(hex(randomblob(16))));
`;
