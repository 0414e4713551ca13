-- A device that plays in one room as a player, by a link. It has one token for all such rooms.
CREATE TABLE linked_devices (
    hash       TEXT   NOT NULL,
    room_id    TEXT   NOT NULL,
    player_id  TEXT   NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    expires_at BIGINT NOT NULL,
    PRIMARY KEY (hash, room_id)
);

CREATE INDEX linked_devices_by_player ON linked_devices (player_id);
CREATE INDEX linked_devices_by_expiry ON linked_devices (expires_at);
