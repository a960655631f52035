UPDATE players SET earlier_records = '[{"opponent":"cat-three","wins":2,"losses":1,"whole":{"wins":3,"losses":1,"before":"2030-06-01"}}]' WHERE id_name = 'ann-one';
UPDATE players SET earlier_records = '[{"opponent":"ann-one","wins":1,"losses":2,"whole":{"wins":1,"losses":3,"before":"2030-06-01"}}]' WHERE id_name = 'cat-three';
PRAGMA user_version = 30;
