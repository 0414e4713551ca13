//! Web push for this browser, for those who ask for it.
//!
//! The server forgets a subscription with the token that made it. So this browser remembers who
//! asked, and sends it again whenever one of them is here.

mod browser;
mod subscription;
mod switch;

use std::sync::Arc;
use std::time::Duration;

use futures::{channel::oneshot, future::LocalBoxFuture};
use leptos::prelude::*;
use leptos::wasm_split::{SplitLoaderError, wasm_split};

use crate::api::{Failure, Load, Reply};
use crate::browser::{scope, storage::Slot};
use crate::owners::{self, Owners};
use crate::page::{Fetched, lazy_part};
use crate::{identity, text};

/// The [stamps](owners) of those who have asked. A guest's passes to the account that they enter.
static ASKED: Slot<Vec<String>> = Slot::new("push-asked", 1);

/// A socket can tell of a sign-up before its reply has brought the new cookie.
const RESEND_AFTER: Duration = Duration::from_secs(1);

fn has_asked(stamps: &[String], owners: &Owners) -> bool {
    owners.player().is_some() && stamps.iter().any(|stamp| owners.is_own(stamp))
}

/// Turns notifications on and off, and says why where the browser has none.
#[component]
pub fn PushSwitch() -> impl IntoView {
    view! { <div class="push-switch">{lazy_part(text::app::out_of_reach(), switch_part)}</div> }
}

#[wasm_split(lobby, wasm_split_path = leptos::wasm_split, fallible)]
pub fn switch_part() -> Fetched {
    Ok(Arc::new(switch::draw))
}

/// Sends the subscription again each time that a player who has asked may have a new token.
pub fn keep_subscribed() {
    let player = Memo::new(|_| identity::current().map(|player| (player.id, player.account)));
    Load::new(move || {
        let player = player.get().map(|(id, _)| id);
        let is_wanted = has_asked(&ASKED.load().unwrap_or_default(), &untrack(owners::now));
        let (end_wait, waited) = oneshot::channel();
        let player = player.filter(|_| is_wanted);
        if player.is_some() {
            scope::after(RESEND_AFTER, move || _ = end_wait.send(()));
        }
        async move {
            let (Some(player), Ok(())) = (player, waited.await) else { return Ok(()) };
            let resend = resend_part().await;
            resend.map_err(|_| Failure::temporary(text::app::out_of_reach()))?(player).await
        }
    });
}

type Resend = fn(String) -> LocalBoxFuture<'static, Reply<()>>;

#[wasm_split(lobby, wasm_split_path = leptos::wasm_split, fallible)]
fn resend_part() -> Result<Resend, SplitLoaderError> {
    Ok(|player| Box::pin(subscription::resend(player)))
}

#[cfg(test)]
mod tests {
    use outflank_shared::protocol::Player;

    use super::*;

    #[test]
    fn a_wish_for_notices_follows_its_player_and_passes_to_nobody_else() {
        let asked = ["guest".to_owned()];
        let mut owners = Owners::default();
        for (player, is_theirs) in [
            (Some(("guest", false)), true),
            (Some(("ada", true)), true),
            (None, false),
            (Some(("ben", true)), false),
            (None, false),
            (Some(("ada", true)), true),
        ] {
            let player = player.map(|(id, account)| Player::new(id.into(), id.into(), account));
            owners.learn(player.as_ref());
            assert_eq!(has_asked(&asked, &owners), is_theirs, "{player:?}");
        }
    }
}
