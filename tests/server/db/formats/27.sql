ALTER TABLE imports ADD COLUMN kind TEXT NOT NULL DEFAULT 'import';
DELETE FROM import_changes;
INSERT INTO import_changes VALUES (1,'players','dee-four',NULL,'{"id_name":"dee-four","name":"Dee Four","gender":0,"aliases":"[]","earlier_records":"[]"}');
INSERT INTO imports VALUES (2,'Bee Two merged into Bea Two','2030-05-02T09:00:00.000Z',3,0,0,NULL,'merge');
INSERT INTO import_changes VALUES (2,'players','bee-two','{"id_name":"bee-two","name":"Bee Two","gender":0,"aliases":"[]","earlier_records":"[]"}',NULL);
PRAGMA user_version = 27;
