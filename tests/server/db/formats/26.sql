UPDATE matches SET pick_log = '{"changes":[],"result_at":"2030-05-01T09:00:00.123Z","imported":false}' WHERE id = 2;
PRAGMA user_version = 26;
