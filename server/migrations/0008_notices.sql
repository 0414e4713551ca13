-- What players are told. `subject` is a room or a challenge, and `number` orders one room's notices.
CREATE TABLE notices (
    player_id  TEXT   NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    subject    TEXT   NOT NULL,
    kind       TEXT   NOT NULL,
    number     BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (player_id, subject, kind)
);

CREATE INDEX notices_by_subject ON notices (subject);
CREATE INDEX notices_by_age ON notices (created_at);

-- A notice on its way to one browser or mailbox. The row is deleted before it is sent, so it is sent once.
CREATE TABLE deliveries (
    id        TEXT PRIMARY KEY,
    player_id TEXT   NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    subject   TEXT   NOT NULL,
    -- NULL for mail.
    endpoint  TEXT,
    -- The push service's origin, or 'mail'.
    service   TEXT   NOT NULL,
    due_at    BIGINT NOT NULL,
    attempts  BIGINT NOT NULL,
    -- Versioned JSON: the notice.
    details   TEXT   NOT NULL
);

CREATE INDEX deliveries_by_time ON deliveries (due_at);
CREATE INDEX deliveries_by_subject ON deliveries (subject);
CREATE INDEX deliveries_by_player ON deliveries (player_id);

CREATE TABLE push_subscriptions (
    endpoint   TEXT PRIMARY KEY,
    player_id  TEXT   NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    -- It ends with the token that made it, so that a browser's next user is told nothing.
    token_hash TEXT   NOT NULL,
    public_key TEXT   NOT NULL,
    secret     TEXT   NOT NULL,
    created_at BIGINT NOT NULL
);

CREATE INDEX push_subscriptions_by_player ON push_subscriptions (player_id);

CREATE TABLE mail_subscriptions (
    player_id TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    -- It goes into every mail, and can only unsubscribe.
    code      TEXT NOT NULL UNIQUE
);

-- The key with which every node signs its pushes. There is one row, named 'vapid'.
CREATE TABLE push_keys (
    name        TEXT PRIMARY KEY,
    private_key TEXT NOT NULL
);
