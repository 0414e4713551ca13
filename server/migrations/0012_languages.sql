-- The language that a player chose, and that of the browser which they used last.
ALTER TABLE players ADD COLUMN language TEXT;
ALTER TABLE players ADD COLUMN device_language TEXT NOT NULL DEFAULT 'en';
