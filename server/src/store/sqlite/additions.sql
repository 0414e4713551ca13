-- A server that does not know these tables can still use the file, so its format is unchanged.

-- A summary counts only while its log has `log_length` records.
CREATE TABLE IF NOT EXISTS summaries (
    room       TEXT PRIMARY KEY,
    log_length INTEGER NOT NULL,
    summary    TEXT    NOT NULL
);

-- At most one row: the site that the file belongs to.
CREATE TABLE IF NOT EXISTS owner (site TEXT NOT NULL);

-- Filled and emptied again, to learn whether the disk has room.
CREATE TABLE IF NOT EXISTS trial (filler BLOB NOT NULL);
