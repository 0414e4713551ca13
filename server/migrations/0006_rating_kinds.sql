-- `ratings` keeps the standard kind. With this column and index, one statement serves both tables.
ALTER TABLE ratings ADD COLUMN kind TEXT NOT NULL DEFAULT 'standard';
CREATE UNIQUE INDEX ratings_by_kind ON ratings (player_id, kind);

CREATE TABLE variant_ratings (
    player_id    TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    rating       DOUBLE PRECISION NOT NULL,
    deviation    DOUBLE PRECISION NOT NULL,
    volatility   DOUBLE PRECISION NOT NULL,
    games        BIGINT NOT NULL,
    rated_at     BIGINT NOT NULL,
    ranked_until BIGINT NOT NULL,
    -- 'six', 'ten' or 'anti'.
    kind         TEXT NOT NULL,
    PRIMARY KEY (player_id, kind)
);

CREATE INDEX variant_ratings_ranked ON variant_ratings (kind, rating DESC, player_id) WHERE ranked_until > 0;

-- The points that one game against a cheat cost, once they have been given back.
CREATE TABLE refunds (
    player_id  TEXT   NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    game_id    TEXT   NOT NULL,
    kind       TEXT   NOT NULL,
    points     BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (player_id, game_id)
);

-- The rating that `rating` is of. Every game before this column counted for the standard one.
ALTER TABLE plays ADD COLUMN rating_kind TEXT NOT NULL DEFAULT 'standard';
-- 1 for a win that raised the rating, and -1 for a rated loss.
ALTER TABLE plays ADD COLUMN net_wins BIGINT NOT NULL DEFAULT 0;
-- Whether the opponent's rating was provisional.
ALTER TABLE plays ADD COLUMN against_unproven BIGINT NOT NULL DEFAULT 0;
