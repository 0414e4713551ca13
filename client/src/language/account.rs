//! The server keeps a player's language, for their other devices and for their mail and notices.

use std::sync::LazyLock;

use futures::lock::Mutex;
use leptos::prelude::*;
use outflank_shared::protocol::Preferences;

use super::{CHOSEN, Choice, WANTED, offered, want};
use crate::api::{self, Load, Reply};
use crate::identity;

/// Held through a request, so that an earlier choice cannot reach the server after a later one.
static TURN: LazyLock<Mutex<()>> = LazyLock::new(Default::default);

pub fn keep_in_step_with_account() {
    let player = Memo::new(|_| identity::id());
    Load::new(move || {
        identity::track_changes_elsewhere();
        let is_somebody = player.read().is_some();
        let wanted = WANTED.get();
        async move { if is_somebody { identity::to_its_end(agree(wanted)).await } else { Ok(()) } }
    });
}

async fn agree(wanted: String) -> Reply<()> {
    let _turn = TURN.lock().await;
    let mut news = Preferences::default();
    if let Some(Choice { tag, .. }) = CHOSEN.load().filter(|choice| choice.is_unsent) {
        news.language = Some(tag.clone());
        api::people::tell_languages(&news).await?;
        if CHOSEN.load().is_some_and(|choice| choice.tag == tag) {
            CHOSEN.keep(&Choice { tag, is_unsent: false });
        }
        return Ok(());
    }
    let known = api::people::languages().await?;
    match known.language {
        Some(tag) if CHOSEN.load().is_none_or(|it| it.tag != tag && !it.is_unsent) => {
            CHOSEN.keep(&Choice { tag: tag.clone(), is_unsent: false });
            want(tag);
        }
        None if known.device_language.is_some_and(|tag| tag != wanted)
            && offered().iter().any(|offer| offer.0 == wanted) =>
        {
            news.device_language = Some(wanted);
            api::people::tell_languages(&news).await?;
        }
        _ => {}
    }
    Ok(())
}
