-- A tournament that has ended, kept for good. Until its log expires, the log is what counts.
CREATE TABLE tournaments (
    id         TEXT PRIMARY KEY,
    -- Rises with each change, so that a late write cannot undo a later one.
    version    BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    -- Public, and finished.
    listed     BIGINT NOT NULL,
    -- Versioned JSON: what a list shows, and the whole of it.
    summary    TEXT   NOT NULL,
    state      TEXT   NOT NULL
);

CREATE INDEX tournaments_listed ON tournaments (created_at, id) WHERE listed = 1;

-- The tournaments that may name a player. A row is written first, so it may lead to one that does not.
CREATE TABLE entries (
    player_id     TEXT   NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    tournament_id TEXT   NOT NULL,
    entered_at    BIGINT NOT NULL,
    PRIMARY KEY (player_id, tournament_id)
);
