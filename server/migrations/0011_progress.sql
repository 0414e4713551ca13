-- Lessons, puzzles and drills. The pages choose the names; the later mark of two stands.
CREATE TABLE progress (
    player_id  TEXT   NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    name       TEXT   NOT NULL,
    changed_at BIGINT NOT NULL,
    holds      BIGINT NOT NULL,
    PRIMARY KEY (player_id, name)
) /* WITHOUT ROWID */;
