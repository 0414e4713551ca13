-- Whether the explorer counts the game. It follows `listed`, a little later.
ALTER TABLE games ADD COLUMN explored BIGINT NOT NULL DEFAULT 0;

CREATE INDEX games_to_explore ON games (ended_at, id) WHERE explored <> listed;

-- The games of the files that the host has imported.
CREATE TABLE library_games (
    id      TEXT PRIMARY KEY,
    -- 0 until `explorer_moves` counts it, so that an import which was cut short can be finished.
    counted BIGINT NOT NULL,
    -- Versioned JSON: the moves, the players and the result.
    details TEXT   NOT NULL
) /* WITHOUT ROWID */;

-- What became of the games in which a move was played in a position.
CREATE TABLE explorer_moves (
    -- A hash of the position, which is the same in every orientation.
    position_key BIGINT NOT NULL,
    -- 0 for the site's games, and 1 for the library's.
    source       BIGINT NOT NULL,
    -- The square's index on the standard board, or -1 where the game ended.
    square       BIGINT NOT NULL,
    black        BIGINT NOT NULL,
    draws        BIGINT NOT NULL,
    white        BIGINT NOT NULL,
    -- The ids of the latest games, newest first, each followed by a space.
    latest       TEXT   NOT NULL,
    PRIMARY KEY (position_key, source, square)
) /* WITHOUT ROWID */;
