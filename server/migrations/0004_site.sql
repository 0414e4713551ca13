-- At most one row. The rooms' store has the same id, so that two sites' halves are never served together.
CREATE TABLE site (
    one       BIGINT PRIMARY KEY CHECK (one = 1),
    id        TEXT   NOT NULL,
    -- Where the rooms are: 'sqlite', 'redis' or 'cluster'.
    rooms     TEXT   NOT NULL,
    -- The last beat in the store that they were copied from. A later one there shows that it was served again.
    copied_at BIGINT
);
