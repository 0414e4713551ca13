-- What a player has chosen, and where they stand with the moderators.
ALTER TABLE players ADD COLUMN email_verified BIGINT NOT NULL DEFAULT 0;
-- 'anyone', 'accounts', 'opponents' or 'nobody'.
ALTER TABLE players ADD COLUMN challengers TEXT NOT NULL DEFAULT 'anyone';
ALTER TABLE players ADD COLUMN bot BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN moderator BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN banned BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN silenced_until BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN name_locked_until BIGINT NOT NULL DEFAULT 0;
-- A copy from name_claims, so that a list of names needs no further join.
ALTER TABLE players ADD COLUMN tag TEXT;

-- Each account's name, reduced to what it looks like. The first to have a look has an empty tag.
CREATE TABLE name_claims (
    look       TEXT   NOT NULL,
    tag        TEXT   NOT NULL,
    -- The look of the name in capitals.
    caseless   TEXT   NOT NULL,
    player_id  TEXT   NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    -- Set on a name that its player has given up, and may take back.
    held_until BIGINT,
    PRIMARY KEY (look, tag)
);

CREATE INDEX name_claims_by_caseless ON name_claims (caseless);
CREATE INDEX name_claims_by_player ON name_claims (player_id);

-- A link that proves an address. Using it makes that address the account's.
CREATE TABLE email_checks (
    hash       TEXT PRIMARY KEY,
    player_id  TEXT   NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    email      TEXT   NOT NULL,
    expires_at BIGINT NOT NULL
);

CREATE INDEX email_checks_by_player ON email_checks (player_id);

CREATE TABLE api_tokens (
    hash       TEXT PRIMARY KEY,
    id         TEXT   NOT NULL,
    player_id  TEXT   NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    label      TEXT   NOT NULL,
    created_at BIGINT NOT NULL
);

CREATE INDEX api_tokens_by_player ON api_tokens (player_id);

CREATE TABLE blocks (
    player_id  TEXT   NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    blocked_id TEXT   NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (player_id, blocked_id)
);

CREATE INDEX blocks_by_blocked ON blocks (blocked_id);

CREATE TABLE reports (
    id          TEXT PRIMARY KEY,
    reporter_id TEXT REFERENCES players (id) ON DELETE SET NULL,
    player_id   TEXT   NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    created_at  BIGINT NOT NULL,
    closed_at   BIGINT,
    -- Versioned JSON: the reason, the note and the game.
    details     TEXT   NOT NULL
);

CREATE INDEX reports_by_reporter ON reports (reporter_id);
CREATE INDEX reports_by_player ON reports (player_id);
CREATE INDEX reports_by_closing ON reports (closed_at, created_at);

-- The chat that is attached to a report. A line goes with its speaker's account.
CREATE TABLE report_lines (
    report_id TEXT   NOT NULL REFERENCES reports (id) ON DELETE CASCADE,
    place     BIGINT NOT NULL,
    player_id TEXT   NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    text      TEXT   NOT NULL,
    reported  BIGINT NOT NULL,
    PRIMARY KEY (report_id, place)
);

CREATE INDEX report_lines_by_player ON report_lines (player_id);

-- The moderators' log. An act is pending until some node has carried it to sockets, rooms and ratings.
CREATE TABLE acts (
    id           TEXT PRIMARY KEY,
    created_at   BIGINT NOT NULL,
    by_operator  BIGINT NOT NULL,
    moderator_id TEXT REFERENCES players (id) ON DELETE SET NULL,
    player_id    TEXT REFERENCES players (id) ON DELETE SET NULL,
    pending      BIGINT NOT NULL,
    -- The name that was taken away. It goes with its player's account.
    former_name  TEXT,
    -- Versioned JSON: what was done, and why.
    details      TEXT   NOT NULL
);

CREATE INDEX acts_by_age ON acts (created_at);
CREATE INDEX acts_pending ON acts (created_at) WHERE pending = 1;
CREATE INDEX acts_by_moderator ON acts (moderator_id);
CREATE INDEX acts_by_player ON acts (player_id);
