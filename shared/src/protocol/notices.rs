//! Being told of a turn or a challenge while away from the site.

use serde::{Deserialize, Serialize};

/// The reply to `GET /api/me/notices`, and to every change under it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct NoticeSettings {
    /// Whether notices are sent by mail.
    pub mail: bool,
    /// The address of each browser that gets them by web push.
    pub push_endpoints: Vec<String>,
}

/// The body of `PUT /api/me/notices/push`: what a browser's `PushSubscription.toJSON()` gives.
#[derive(Clone, Serialize, Deserialize)]
pub struct PushSubscription {
    /// The address at the browser's push service.
    pub endpoint: String,
    /// What a message is encrypted for.
    pub keys: PushKeys,
}

/// A subscription's keys, in base64url.
#[derive(Clone, Serialize, Deserialize)]
pub struct PushKeys {
    /// The browser's public key.
    pub p256dh: String,
    /// Its authentication secret.
    pub auth: String,
}

/// The body of `DELETE /api/me/notices/push`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PushEndpoint {
    /// The address of the subscription that is to end.
    pub endpoint: String,
}
