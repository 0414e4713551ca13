use serde::{Deserialize, Serialize};

use super::{Player, RoomState};

/// The reply to `POST /api/rooms` and `POST /api/quick-match`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomCreated {
    /// The room's id, as routes and the socket's address take it.
    pub id: String,
    /// The link to share.
    pub url: String,
}

/// The reply to `GET /api/rooms` and `GET /api/me/rooms`, newest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomList<Room = RoomState> {
    /// One page of rooms.
    pub rooms: Vec<Room>,
    /// The `offset` of the next page, if there is one.
    pub next: Option<u32>,
}

/// An entry of `GET /api/device/rooms`: a room in which this device plays by a link.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LinkedRoom {
    /// Whom the device plays as.
    pub player: Player,
    /// The room as it stands.
    pub state: RoomState,
}

/// The reply to `GET /api/rooms/{id}/link` and `POST /api/rooms/{id}/seat-link`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    /// An address that opens on other devices too.
    pub url: String,
    /// The same address, for a camera.
    pub qr: QrCode,
}

/// A QR code, quiet zone included, for `<svg viewBox="0 0 {size} {size}"><path d="{path}"/></svg>`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QrCode {
    /// The width and the height, in modules.
    pub size: u32,
    /// The dark modules, to be filled.
    pub path: String,
}
