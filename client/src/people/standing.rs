//! Where the viewer stands with the moderators: one of them, or silenced by them.

use std::sync::LazyLock;

use leptos::prelude::*;
use outflank_shared::protocol::Refusal;

use crate::api::{self, people::Standing};
use crate::browser::{scope, time};
use crate::game::past;
use crate::{identity, text};

static STANDING: LazyLock<ArcRwSignal<Standing>> = LazyLock::new(Default::default);

/// Tracked.
pub fn is_moderator() -> bool {
    STANDING.get().moderator
}

/// What a silenced viewer is told. Tracked.
pub fn silence() -> Option<String> {
    let until = STANDING.get().silenced_until.filter(|&until| until as f64 > time::now())?;
    Some(text::people::silenced_until(past::date(until)))
}

/// Takes in what another request has said.
pub fn learn(standing: Standing) {
    STANDING.set(standing);
}

/// A room's refusal may be the first sign of a silence.
pub fn notice(refusal: &Refusal) {
    if refusal.key == "silenced" {
        refresh_soon();
    }
}

/// Asks again, since the server does not tell when a silence begins or ends.
pub fn refresh_soon() {
    let asker = untrack(identity::id);
    scope::spawn_lasting(async move {
        if let Ok(standing) = api::people::standing().await
            && untrack(identity::id) == asker
        {
            learn(standing);
        }
    });
}

pub(super) fn keep_current() {
    identity::keep_loaded(STANDING.clone(), api::people::standing);
}
