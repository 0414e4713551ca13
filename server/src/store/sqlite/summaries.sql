-- A summary counts only while its log has `log_length` records. A server that does not know this
-- table can therefore still use the file, and the file's format is unchanged.
CREATE TABLE IF NOT EXISTS summaries (
    room       TEXT PRIMARY KEY,
    log_length INTEGER NOT NULL,
    summary    TEXT    NOT NULL
);
