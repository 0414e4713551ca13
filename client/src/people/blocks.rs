//! The players whom the viewer has blocked. The server keeps the list.

use std::sync::LazyLock;

use leptos::prelude::*;
use outflank_shared::protocol::Player;

use crate::api::{self, Reply};
use crate::identity;

static BLOCKED: LazyLock<ArcRwSignal<Vec<Player>>> = LazyLock::new(Default::default);

/// Tracked.
pub fn blocked() -> Vec<Player> {
    BLOCKED.get()
}

/// Tracked.
pub fn is_blocked(id: &str) -> bool {
    BLOCKED.read().iter().any(|player| player.id == id)
}

/// A visitor becomes a guest first. It goes on if the page is left.
pub async fn set_blocked(id: String, is_blocked: bool) -> Reply<()> {
    identity::to_its_end(async move {
        identity::ensure().await?;
        BLOCKED.set(api::people::set_blocked(&id, is_blocked).await?);
        identity::tell_other_tabs();
        Ok(())
    })
    .await
}

pub(super) fn keep_current() {
    identity::keep_loaded(BLOCKED.clone(), api::people::blocks);
}
