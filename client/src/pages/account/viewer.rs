//! Pages whose content depends on who is looking. That can change while one is open, in another tab
//! or on another device.

use leptos::prelude::*;
use outflank_shared::protocol::SignOut;

use crate::api::{Load, Reply};
use crate::browser::scope::Tasks;
use crate::page::{self, Loading};
use crate::{identity, ui::toast};

/// Draws a page once the viewer is known, and afresh whenever they become somebody else or get an
/// account. `show` is given their id, or `None` for a visitor.
pub fn for_viewer(show: impl Fn(Option<String>) -> AnyView + Clone + Send + 'static) -> AnyView {
    let viewer = Memo::new(|_| identity::current().map(|player| (player.id, player.account)));
    let content = move || {
        let id = viewer.get().map(|(id, _)| id);
        untrack(|| show(id))
    };
    if untrack(identity::is_known) {
        return content.into_any();
    }
    page::loaded(
        Load::new(identity::refresh),
        move |_| content.clone().into_any(),
        super::not_found,
    )
}

/// A page about the viewer. Someone who is nobody, or is signed out from elsewhere, gets the
/// sign-in page in its place. So Back never shows it to the device's next user.
pub fn about_you(show: impl Fn(String, Exit) -> AnyView + Clone + Send + 'static) -> AnyView {
    let exit = Exit::new();
    Effect::new(move || {
        if is_nobody() && !exit.is_taken.get() {
            page::redirect(&untrack(page::sign_in_url));
        }
    });
    for_viewer(move |id| match id {
        Some(id) => show(id, exit),
        None => Loading().into_any(),
    })
}

/// Signing out or deleting the account from this page, which then gives way to the home page.
#[derive(Clone, Copy)]
pub struct Exit {
    is_taken: RwSignal<bool>,
    /// They last as long as the page, whoever is looking.
    pub tasks: Tasks,
}

impl Exit {
    pub fn new() -> Self {
        let is_taken = RwSignal::new(false);
        // The player's socket may tell of the change before the request's own reply does.
        Effect::new(move || {
            if is_taken.get() && is_nobody() {
                page::redirect("/");
            }
        });
        Self { is_taken, tasks: Tasks::new() }
    }

    /// Makes a request after which the viewer is nobody.
    pub async fn take(self, request: impl Future<Output = Reply<()>>) -> Reply<()> {
        self.is_taken.set(true);
        request.await.inspect_err(|_| self.is_taken.set(false))
    }

    pub fn sign_out(self, from: SignOut) {
        // A second request would fail for want of the token that the first has ended.
        if self.is_taken.get_untracked() {
            return;
        }
        self.tasks.spawn(async move {
            if let Err(failure) = self.take(identity::sign_out(from)).await {
                toast(&failure.message);
            }
        });
    }
}

/// Tracked.
fn is_nobody() -> bool {
    identity::is_known() && identity::current().is_none()
}
