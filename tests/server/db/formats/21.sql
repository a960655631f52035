CREATE TABLE identity (id INTEGER PRIMARY KEY CHECK (id = 1), archive_id TEXT NOT NULL) STRICT;
INSERT INTO identity VALUES (1, '5f0c1d7e9a3b4c62a8d1e07b6f2c9d34');
PRAGMA user_version = 21;
