//! Making, taking and ending seeks. Each request goes on when its page is left.

use std::cell::Cell;

use leptos::prelude::*;
use outflank_shared::protocol::{ErrorCode, Seek, SeekOptions};

use super::wish::Wish;
use super::{STATE, edit_inbox, entering, forget_wish, running};
use crate::api::{self, Reply};
use crate::browser::scope;
use crate::identity;
use crate::text::lobby as text;
use crate::ui::{announce, toast};

/// Looks for a game, as a new guest if need be. The inbox then shows the seek.
pub async fn seek(options: SeekOptions) -> Reply<()> {
    if options.days_per_move.is_none() && running::lead_back() {
        return Ok(());
    }
    identity::ensure().await?;
    entering::note_request();
    api::lobby::create_seek(&options).await?;
    announce(text::looking());
    Ok(())
}

pub(super) fn renew(wish: Wish) {
    thread_local!(static IS_RENEWING: Cell<bool> = const { Cell::new(false) });
    if IS_RENEWING.replace(true) {
        return;
    }
    scope::spawn_lasting(async {
        if api::lobby::create_seek(&wish.options).await.is_err() {
            forget_wish();
            STATE.write().lapsed = Some(wish);
        }
        IS_RENEWING.set(false);
    });
}

/// Takes somebody's seek, and goes to the game.
pub async fn accept_seek(id: &str, terms: SeekOptions) -> Reply<()> {
    if terms.days_per_move.is_none() && running::lead_back() {
        return Ok(());
    }
    identity::ensure().await?;
    entering::note_request();
    entering::enter(&api::lobby::accept_seek(id).await?.id);
    Ok(())
}

pub fn cancel_seek(seek: &Seek) {
    let id = seek.id.clone();
    if seek.days_per_move.is_none() {
        forget_wish();
    }
    scope::spawn_lasting(async move {
        match api::lobby::cancel_seek(&id).await {
            Err(failure) if failure.code != ErrorCode::NotFound => toast(&failure.message),
            _ => edit_inbox(&|inbox| inbox.seeks.retain(|seek| seek.id != id)),
        }
    });
}
