-- The nodes of a site that has several, and who is connected to each. A node renews its row every few seconds.
CREATE TABLE nodes (
    id      TEXT PRIMARY KEY,
    seen_at BIGINT NOT NULL,
    people  BIGINT NOT NULL
);

CREATE TABLE online (
    player_id TEXT NOT NULL,
    node_id   TEXT NOT NULL REFERENCES nodes (id) ON DELETE CASCADE,
    PRIMARY KEY (player_id, node_id)
);

CREATE INDEX online_by_node ON online (node_id);

CREATE TABLE seeks (
    id            TEXT PRIMARY KEY,
    player_id     TEXT   NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    -- Versioned JSON: the game that is wanted.
    terms         TEXT   NOT NULL,
    slow          BIGINT NOT NULL,
    created_at    BIGINT NOT NULL,
    -- Its owner counts as here until then, without a socket.
    awaited_until BIGINT NOT NULL,
    -- The room in which the host of a quick match waits.
    waits_in      TEXT,
    -- Set on both seeks of a pair, until their room is known to be open.
    paired_in     TEXT,
    paired_at     BIGINT
);

CREATE INDEX seeks_by_player ON seeks (player_id);
CREATE INDEX seeks_paired ON seeks (paired_in) WHERE paired_in IS NOT NULL;
CREATE UNIQUE INDEX seeks_one_live_each ON seeks (player_id) WHERE slow = 0;

CREATE TABLE challenges (
    id         TEXT PRIMARY KEY,
    from_id    TEXT   NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    to_id      TEXT   NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    -- Versioned JSON: the game that is offered.
    terms      TEXT   NOT NULL,
    slow       BIGINT NOT NULL,
    -- 'open', 'declined' or 'withdrawn'; 'accepted' until its room is known to be open, and then 'started'.
    status     TEXT   NOT NULL,
    room_id    TEXT,
    created_at BIGINT NOT NULL,
    changed_at BIGINT NOT NULL
);

CREATE INDEX challenges_by_sender ON challenges (from_id);
CREATE INDEX challenges_by_receiver ON challenges (to_id);
CREATE INDEX challenges_accepted ON challenges (changed_at) WHERE status = 'accepted';

-- A slow game stays in its player's list, however many others they begin meanwhile.
ALTER TABLE seatings ADD COLUMN slow BIGINT NOT NULL DEFAULT 0;

-- What the two players of a slow game have said.
CREATE TABLE chat_lines (
    id        TEXT PRIMARY KEY,
    room_id   TEXT   NOT NULL,
    player_id TEXT   NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    said_at   BIGINT NOT NULL,
    text      TEXT   NOT NULL
);

CREATE INDEX chat_lines_by_room ON chat_lines (room_id, said_at);
CREATE INDEX chat_lines_by_player ON chat_lines (player_id);
